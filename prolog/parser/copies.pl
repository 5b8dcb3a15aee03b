:- encoding(utf8).
:- module(chill_copies, [learn_open_names/2, learn_copies/2, copy/7, spelled_name/3, letter_case/2]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, clumped/2, last/2, member/2, reverse/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../model', [known/3, learn/3, model_domain/2]).
:- use_module('../query/domain', [domain_has_facts/1, domain_name/3]).
:- use_module('../words/names', [grounded/2, learn_name/3, name_key/2, ungrounded/2]).
:- use_module(cues, [learn_cues/3, likely_sort/4, is_usual_in/3]).
:- use_module(guesses, [name_with_ending/3, unknown/2]).
:- use_module(sorts, [variable_sorts/4]).

/** <module> Names that are copied from the question

Where the training queries have *open* names, which no list of names holds, an unknown word may start another.
A span is `span(Before, Words, After)`, with the words before it nearest first.
*/

max_copied_words(3).
least_copies(3).

%!  copy(+Model, +Before, +Words, -Length, -Constant, -Sort, -Grade) is nondet.
%
%   The first Length of Words may be a new name. It may end as old ones do: "test engineer".

copy(Model, Before, [First|Words], Length, Constant, Sort, Grade) :-
    known(Model, copies, Copies),
    unknown(Model, First),
    max_copied_words(Most),
    between(1, Most, Length),
    length([First|Rest], Length),
    append(Rest, After, Words),
    \+ ( Rest == [], name_with_ending(Model, First, _) ),
    likely_sort(Model, span(Before, [First|Rest], After), Sort, Grade),
    forall(( member(Word, Rest), Word = word(_, Stem, _, []), known(Model, idle(Stem), _) ),
           is_usual_in(Model, Word, Sort)),
    last([First|Rest], Head),
    (   unknown(Model, Head)
    ->  maplist(unknown(Model), Rest)
    ;   is_usual_in(Model, Head, Sort)
    ),
    member(Sort-Pattern, Copies),
    spelled([First|Rest], Pattern, Constant).

% A pattern is a letter case, and the term that goes round the name.
spelled(Words, pattern(Case, Wrapper), Constant) :-
    maplist(cased(Case), Words, Parts),
    atomic_list_concat(Parts, ' ', Name),
    wrapped(Wrapper, Name, Constant).

wrapped(bare, Name, Name) :-
    atom(Name).
wrapped(term(Functor, Rest), Name, Constant) :-
    Constant =.. [Functor, Name|Rest].

cased(lower, word(Form, _, _, _), Form).
cased(title, word(Form, _, _, _), Titled) :-
    sub_atom(Form, 0, 1, _, First),
    sub_atom(Form, 1, _, 0, Rest),
    upcase_atom(First, Capital),
    atom_concat(Capital, Rest, Titled).
cased(upper, word(Form, _, _, _), Upper) :-
    upcase_atom(Form, Upper).

%!  letter_case(+Constant, -Case) is det.

letter_case(Constant, Case) :-
    once(wrapped(_, Name, Constant)),
    (   downcase_atom(Name, Name)
    ->  Case = lower
    ;   upcase_atom(Name, Name)
    ->  Case = upper
    ;   Case = title
    ).

%!  learn_open_names(+Model, +Queries) is det.
%
%   A constant that the domain does not name is named by its own text.

learn_open_names(Model, Queries) :-
    findall(Constant, ( sub_term(Goal, Queries), nonvar(Goal), Goal = const(_, Open), grounded(Open, Constant) ), Found),
    sort(Found, Constants),
    forall(( member(Constant, Constants), wrapped(_, Name, Constant), atom(Name), is_open(Model, Constant),
             name_key(Name, Key), Key \== ''
           ),
           learn_name(Model, Key, Constant)).

is_open(Model, Constant) :-
    model_domain(Model, Domain),
    (   Domain == none
    ->  true
    ;   domain_has_facts(Domain),
        ungrounded(Constant, Open),
        \+ domain_name(Domain, Open, _)
    ).

%!  learn_copies(+Model, +Examples:list(pair)) is det.
%
%   Examples are `Buffer-Graph`. If some spell open names, keep the common patterns and the cues of each sort.

learn_copies(Model, Examples) :-
    findall(Sort-Name,
            (   member(Buffer-graph(_, Literals), Examples),
                spelled_name(Buffer, graph(_, Literals), Name),
                Name = name(_, Constant, _),
                memberchk(const(Constant)-[Variable], Literals),
                variable_sorts(Model, Literals, Variable, Sort),
                Sort /\ (Sort - 1) =:= 0
            ),
            Uses),
    findall(Sort-Constant-Pattern, member(Sort-name(_, Constant, Pattern), Uses), Found),
    sort(Found, Names),
    least_copies(Least),
    (   member(Sort-_-_, Names),
        aggregate_all(count, ( member(Sort-Constant-_, Names), is_open(Model, Constant) ), Open),
        Open >= Least
    ->  findall(Copy, common_pattern(Names, Copy), Copies),
        learn(Model, copies, Copies),
        learn_cues(Model, Copies, Uses)
    ;   true
    ).

common_pattern(Names, Sort-Pattern) :-
    bagof(Own, Constant^member(Sort-Constant-Own, Names), Patterns),
    length(Patterns, Total),
    Total > 1,
    msort(Patterns, Sorted),
    clumped(Sorted, Counts),
    member(Pattern-Count, Counts),
    Count * 5 >= Total.

%!  spelled_name(+Buffer, +Graph, -Name) is nondet.
%
%   Name is `name(Span, Constant, Pattern)`: the question spells a constant of its query.

spelled_name(Buffer, graph(_, Literals), name(span(Before, Run, After), Constant, pattern(Case, Wrapper))) :-
    member(const(Constant)-_, Literals),
    once(wrapped(Wrapper, _, Constant)),
    maplist(arg(2), Buffer, Words),
    once(( append(Earlier, Later, Words),
           Later = [word(_, _, _, Mentions)|_],
           member(Length-Constant, Mentions),
           length(Run, Length),
           append(Run, After, Later),
           member(Case, [lower, title, upper]),
           spelled(Run, pattern(Case, Wrapper), Constant)
         )),
    reverse(Earlier, Before).
