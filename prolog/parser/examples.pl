:- encoding(utf8).
:- module(chill_examples, [example/4, example_answer/3, underivable_cause/3, query_answer/4]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [clumped/2, max_member/2, member/2, nth1/3, nth1/4, select/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../model').
:- use_module('../query/domain', [domain_has_facts/1]).
:- use_module('../query/executor', [execute/4]).
:- use_module('../words/bridge', [question_words/4]).
:- use_module('../words/names', [name_key/2, ungrounded/2]).
:- use_module('../words/usage', [usage/3]).
:- use_module(company, [learn_company/2]).
:- use_module(copies, [learn_copies/2, learn_open_names/2]).
:- use_module(graph, [query_graph/3]).
:- use_module(lexicon, [learn_from_domain/1, predicate_text/2]).
:- use_module(meanings, [buffer/3, refined/3]).
:- use_module(oracle, [unworded/4]).
:- use_module(query, [graph_query/2]).
:- use_module(rankings, [learn_rankings/2]).
:- use_module(signatures, [learn_sorts/2]).

/** <module> The examples of a training run

Python hands them over with take/3, learns a lexicon from what that returns, and calls settle/2. A
controller then trains on example/4, and release/2 frees them.
*/

:- public take/3, settle/2, admit/2, release/2.
:- dynamic taken/4, example/4, example_answer/3.

%!  example(?Handle, ?Index, ?Buffer, ?Graph) is nondet.
%!  example_answer(?Handle, ?Index, ?Answer) is nondet.
%
%   The examples whose queries are trees, numbered from 0 as they were given.

%!  take(+Handle, +Examples:list, -Views) is det.
%
%   Each of Examples is `Question-Query`. Its view has its words and literals, without the names that
%   match, and any problem with it.

take(Handle, Examples, Views) :-
    model(Handle, Model),
    pairs_values(Examples, Queries),
    learn_open_names(Model, Queries),
    foldl(take_one(Handle, Model), Examples, Views, 0, _),
    findall(Key-Use, name_use(Handle, Key, Use), Found),
    msort(Found, Sorted),
    clumped(Sorted, Uses),
    findall(ordinary(Key)-true,
            ( member(Key-word-Count, Uses), Count > 1, \+ memberchk(Key-name-_, Uses) ),
            Ordinary),
    learn(Model, Ordinary).

take_one(Handle, Model, Example, View, Index, Next) :-
    Next is Index + 1,
    catch(view(Handle, Model, Index, Example, View), chill_error(limit, Cause, _, _),
          View = _{words: [], literals: null, problem: Cause}).

view(Handle, Model, Index, Question-Query,
     _{words: Seen, usage: Usage, literals: Literals, named: Named, problem: Problem}) :-
    question_words(Model, Question, _, Words),
    findall(Constant, mention(Words, _, _, Constant), Mentioned),
    gold_answer(Model, Query, Answer),
    assertz(example_answer(Handle, Index, Answer)),
    (   faithful_graph(Model, Query, Mentioned, Answer, graph(Root, Given), Problem)
    ->  foldl(as_mentioned(Words), Given, Own, [], Spans),
        assertz(taken(Handle, Index, Question-Spans, graph(Root, Own))),
        findall(Json, unnamed_literal(Own, Spans, Json), Literals),
        findall(Json, naming(Own, Spans, Json), Named)
    ;   Problem = "its query is not a tree of variables",
        findall(span(Start, Length, Constant), mention(Words, Start, Length, Constant), Spans),
        Literals = null,
        Named = []
    ),
    findall(Json, word_json(Words, Spans, Json), Seen),
    maplist(word_usage(Model), Words, Usage).

word_usage(Model, word(Form, _, _, _), Usage) :-
    memo(Model, usage(Form), Usage, usage(Model, Form)),
    !.
% The word lists leave out the shortest words, which are mostly common.
word_usage(_, word(Form, _, _, _), Usage) :-
    atom_length(Form, Letters),
    ( Letters < 3 -> Usage = 64 ; Usage = 0 ).

mention(Words, Start, Length, Constant) :-
    nth1(Start, Words, word(_, _, _, Mentions)),
    member(Length-Constant, Mentions).

faithful_graph(Model, Query, Mentioned, Answer, Graph, null) :-
    query_graph(Query, Mentioned, Graph),
    graph_answer(Model, Graph, Answer).
faithful_graph(_, Query, Mentioned, _, Graph, "the parser would nest its query otherwise, and get another answer") :-
    query_graph(Query, Mentioned, Graph),
    graph_query(Graph, _).

graph_answer(Model, Graph, Answer) :-
    graph_query(Graph, Query),
    gold_answer(Model, Query, Found),
    Found == Answer.

gold_answer(Model, Query, Answer) :-
    query_answer(Model, Query, 1_000_000, Answer).

%!  query_answer(+Model, +Query, +Inferences, -Answer) is det.
%
%   Answer is a list of values, or `unknown` where there are no facts or the query is too costly.

query_answer(Model, Query, Limit, Answer) :-
    model_domain(Model, Domain),
    (   Domain \== none,
        domain_has_facts(Domain),
        copy_term(Query, Fresh),
        catch(execute(Domain, Fresh, Limit, Values), chill_error(_, _, _, _), fail)
    ->  Answer = Values
    ;   Answer = unknown
    ).

% A constant takes the longest free mention that fits it: cityid(austin, tx) may be said as "Austin".
as_mentioned(Words, const(Given)-Variables, const(Constant)-Variables, Spans, [span(Start, Length, Constant)|Spans]) :-
    ungrounded(Given, Open),
    findall(fit(Exact, Size, Earliest, Found),
            (   mention(Words, At, Size, Found),
                \+ ( member(span(Other, Taken, _), Spans), At < Other + Taken, Other < At + Size ),
                (   Found == Given
                ->  Exact = 1
                ;   ungrounded(Found, Open),
                    Given \== [],
                    Exact = 0
                ),
                Earliest is -At
            ),
            Fits),
    max_member(fit(_, Length, Negated, Constant), Fits),
    !,
    Start is -Negated.
as_mentioned(_, Literal, Literal, Spans, Spans).

unnamed_literal(Literals, Spans, [Text, Variables]) :-
    foldl(without_constant, Spans, Literals, Unnamed),
    member(Predicate-Variables, Unnamed),
    predicate_text(Predicate, Text).

naming(Literals, Spans, [Variable, Start, Atom]) :-
    member(span(Start, _, Constant), Spans),
    member(const(Constant)-[Variable], Literals),
    (   atom(Constant)
    ->  atom_string(Constant, Atom)
    ;   Atom = null
    ).

without_constant(span(_, _, Constant), Literals, Rest) :-
    once(select(const(Constant)-_, Literals, Rest)).

word_json(Words, Spans, [FormText, StemText, InName]) :-
    nth1(Index, Words, word(Form, Stem, _, _)),
    maplist(atom_string, [Form, Stem], [FormText, StemText]),
    (   in_span(Spans, Index)
    ->  InName = true
    ;   InName = false
    ).

in_span(Spans, Index) :-
    member(span(Start, Length, _), Spans),
    Index >= Start,
    Index < Start + Length,
    !.

% Whether a name in lower case was meant as one.
name_use(Handle, Key, Use) :-
    model(Handle, Model),
    taken(Handle, _, Question-Spans, _),
    question_words(Model, Question, _, Words),
    nth1(Start, Words, word(Form, _, Form, Mentions)),
    setof(Length, Constant^member(Length-Constant, Mentions), Lengths),
    member(Length, Lengths),
    Last is Start + Length - 1,
    findall(Part, ( between(Start, Last, At), nth1(At, Words, word(Part, _, _, _)) ), Parts),
    name_key(Parts, Key),
    (   ( in_span(Spans, Start) ; in_span(Spans, Last) )
    ->  Use = name
    ;   Use = word
    ).

%!  settle(+Handle, -Done) is det.
%
%   With the lexicon in place, learn the sorts and make example/4.

settle(Handle, true) :-
    model(Handle, Model),
    findall(Graph, taken(Handle, _, _, Graph), Graphs),
    learn_sorts(Model, Graphs),
    learn_from_domain(Model),
    learn(Model, one_sort_a_name, true),
    (   member(graph(_, Literals), Graphs),
        select(const(_)-Variables, Literals, Others),
        memberchk(const(_)-Variables, Others)
    ->  learn(Model, alternatives, true)
    ;   true
    ),
    admit(Handle, _),
    findall(Buffer-Graph, example(Handle, _, Buffer, Graph), Examples),
    learn_copies(Model, Examples),
    learn_company(Model, Examples),
    findall(Relation-Place, ( example(Handle, _, Buffer, Graph), owner(Buffer, Graph, Relation, Place) ), Found),
    sort(Found, Owners),
    ( Owners == [] -> true ; learn(Model, owners, Owners) ),
    learn_rankings(Model, Examples),
    forall(retract(example(Handle, Index, Buffer0, Graph)),
           ( maplist(refined(Model), Buffer0, Buffer), assertz(example(Handle, Index, Buffer, Graph)) )).

%!  admit(+Handle, -Done) is det.
%
%   Make example/4 of the examples taken, under the lexicon and sorts as they stand.

admit(Handle, true) :-
    model(Handle, Model),
    forall(retract(taken(Handle, Index, Question-_, Graph)),
           (   question_words(Model, Question, Extended, Words),
               buffer(Extended, Words, Buffer),
               example_answer(Handle, Index, Answer),
               worded(Model, Buffer, Answer, Graph, Worded),
               assertz(example(Handle, Index, Buffer, Worded))
           )).

% A value may stand for the things that have it, as in "list the westerns": no word brings their variable.
owner(Buffer, graph(_, Literals), Relation, Place) :-
    member(const(_)-[Value], Literals),
    member(Relation-Ends, Literals),
    Relation = goal(_),
    nth1(Place, Ends, Value, [Owner]),
    \+ (   member(Predicate-Variables, Literals),
           memberchk(Owner, Variables),
           member(item(_, _, Options), Buffer),
           member(option(_, meaning(_, _, Own, _), _), Options),
           memberchk(Predicate-_, Own)
       ).

% A literal that no word brings is left out if the answer stays the same, as "in the country" often may be.
worded(Model, Buffer, Answer, graph(Root, Literals), Graph) :-
    Answer = [_|_],
    unworded(Model, Buffer, graph(Root, Literals), Predicate),
    select(Predicate-[Variable], Literals, Rest),
    (   Variable \== Root,
        select(_-Ends, Rest, Fewer),
        memberchk(Variable, Ends),
        \+ ( member(_-Others, Fewer), memberchk(Variable, Others) )
    ;   Fewer = Rest
    ),
    graph_answer(Model, graph(Root, Fewer), Answer),
    !,
    worded(Model, Buffer, Answer, graph(Root, Fewer), Graph).
worded(_, _, _, Graph, Graph).

%!  underivable_cause(+Handle, +Index, -Cause:string) is det.
%
%   Why the oracle found no derivation of an example.

underivable_cause(Handle, Index, Cause) :-
    model(Handle, Model),
    once(example(Handle, Index, Buffer, Graph)),
    (   unworded(Model, Buffer, Graph, Predicate)
    ->  predicate_text(Predicate, Text),
        format(string(Cause), "no word of the question is left to mean ~w", [Text])
    ;   Cause = "its words cannot be joined into its query: their sorts clash, or too many stay open"
    ).

%!  release(+Handle, -Done) is det.

release(Handle, true) :-
    retractall(taken(Handle, _, _, _)),
    retractall(example(Handle, _, _, _)),
    retractall(example_answer(Handle, _, _)).
