:- encoding(utf8).
:- module(chill_lexicon, [learn_from_domain/1, predicate_text/2, literal/2, literals_text/2]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../model', [each_known/3, known/3, learn/2, model/2, model_domain/2]).
:- use_module('../query/domain', [domain_predicate/2, domain_sorts/3, domain_superlative/4, domain_wording/4]).
:- use_module('../words/stems', [stem/3]).
:- use_module('../words/tokens', [tokens/2]).
:- use_module('../words/usage', [usage/3]).
:- use_module(graph, [goal_literals/2, literal_goal/2]).

/** <module> The lexicon, between Python and a model

To Python a predicate is text. The model keeps `senses(Stems)-[sense(Literals, Grade), ...]`,
`bridge(Relation)` for the relations that may go unsaid, and `implied_kinds`.
*/

:- public adopt/6, meaning_literals/3, entries/2.

%!  predicate_text(?Predicate, ?Text) is det.

predicate_text(Predicate, Text) :-
    (   var(Text)
    ->  format(string(Text), "~q", [Predicate])
    ;   term_string(Predicate, Text)
    ).

%!  meaning_literals(+Handle, +Goal, -Literals) is det.
%
%   A meaning that the user wrote, as Python holds meanings; `null` if it is none.

meaning_literals(Handle, Goal, Json) :-
    model(Handle, Model),
    model_domain(Model, Domain),
    (   goal_literals(Goal, Literals)
    ->  findall([Text, Variables],
                (   member(Written-Variables, Literals),
                    unnested(Domain, Written, Predicate),
                    predicate_text(Predicate, Text)
                ),
                Json)
    ;   Json = null
    ).

% What encloses goals in a query is written alone in a lexicon: largest(A), count(A,B), not(A,B).
unnested(Domain, goal(Template), Predicate) :-
    compound_name_arity(Template, Name, Arity),
    (   Arity =:= 2, memberchk(Name, [count, sum, average])
    ->  Predicate = aggregate(Name)
    ;   Arity =:= 2, memberchk(Name, [not, or])
    ->  Predicate = scope(Name)
    ;   Arity =:= 1, ( plain_superlative(Domain, Name, _) ; plain_superlative(none, _, Name) )
    ->  Predicate = mark(Name)
    ),
    !.
unnested(_, Predicate, Predicate).

%!  adopt(+Handle, +Senses, +Bridges, +ImpliedKinds, +Guesses, -Done) is det.
%
%   Each of Senses is `sense(Stems, Phrase, Literals, Grade)`, and Bridges are `Relation-Uses`.

adopt(Handle, Senses, Bridges, Implied, Guessed, true) :-
    model(Handle, Model),
    findall(senses(Stems)-sense(Literals, Grade),
            ( member(sense(Stems, _, Given, Grade), Senses), maplist(literal, Given, Literals) ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Entries),
    findall(phrase(Stems)-Phrase, member(sense(Stems, Phrase, _, _), Senses), Phrases),
    findall(bridge(Relation)-Uses, ( member(Text-Uses, Bridges), predicate_text(Relation, Text) ), Unsaid),
    findall(Kind, ( member(Text, Implied), predicate_text(Kind, Text) ), Kinds),
    maplist(maplist(literal), Guessed, Guesses),
    forall(member(Part, [Entries, Phrases, Unsaid, [implied_kinds-Kinds, guesses-Guesses]]), learn(Model, Part)).

%!  literal(?Json, ?Literal) is det.

literal([Text, Variables], Predicate-Variables) :-
    predicate_text(Predicate, Text).

%!  learn_from_domain(+Model) is det.
%
%   A predicate's own name or noun may mean it, and any superlative word may compare plain numbers. Relations
%   with declared sorts may all go unsaid, since examples cannot show every join of a schema.

learn_from_domain(Model) :-
    model_domain(Model, Domain),
    forall(( Domain \== none, named_predicate(Domain, Name, Literal) ), spelled_sense(Model, Name, Literal)),
    forall(( each_known(Model, senses(Stems), Senses), member(sense([mark(Name)-_], _), Senses),
             plain_superlative(Domain, Name, Plain)
           ),
           add_sense(Model, Stems, [mark(Plain)-[1]])),
    forall(( Domain \== none, domain_sorts(Domain, Name/2, _), Template =.. [Name, [], []],
             \+ known(Model, bridge(goal(Template)), _)
           ),
           learn(Model, [bridge(goal(Template))-0])).

named_predicate(Domain, Name, mark(Name)-[1]) :-
    domain_superlative(Domain, Name, _, _).
named_predicate(Domain, Word, Literal) :-
    domain_predicate(Domain, Name/Arity),
    functor(Goal, Name, Arity),
    goal_literals(Goal, [Literal]),
    ( Word = Name ; domain_wording(Domain, Name/Arity, noun, Word) ).

% A word that no example has becomes known, unless it is no word of the language.
spelled_sense(Model, Name, Literal) :-
    (   tokens(Name, [token(Form, _, _)]),
        stem(Model, Form, Stem),
        (   known(Model, stem(Stem), _)
        ->  true
        ;   usage(Model, Form, _),
            learn(Model, [stem(Stem)-1])
        )
    ->  add_sense(Model, [Stem], [Literal]),
        learn(Model, [phrase([Stem])-Name, settled(Stem)-true])
    ;   true
    ).

plain_superlative(_, most, largest).
plain_superlative(_, fewest, smallest).
plain_superlative(Domain, Name, Plain) :-
    Domain \== none,
    domain_superlative(Domain, Name, _, Direction),
    memberchk(Direction-Plain, [max-largest, min-smallest]).

add_sense(Model, Stems, Literals) :-
    (   known(Model, senses(Stems), Senses)
    ->  true
    ;   Senses = []
    ),
    (   memberchk(sense(Literals, _), Senses)
    ->  true
    ;   learn(Model, [senses(Stems)-[sense(Literals, 0)|Senses]])
    ).

%!  entries(+Handle, -Rows) is det.
%
%   `[Phrase, Meaning]` for each sense; the phrase is empty for what may go unsaid.

entries(Handle, Rows) :-
    model(Handle, Model),
    findall([Text, Meaning],
            ( entry(Model, Phrase, Literals), atom_string(Phrase, Text), literals_text(Literals, Meaning) ),
            Rows).

entry(Model, Phrase, Literals) :-
    each_known(Model, senses(Stems), Senses),
    known(Model, phrase(Stems), Phrase),
    member(sense(Literals, _), Senses).
entry(Model, '', [Relation-[1, 2]]) :-
    each_known(Model, bridge(Relation), Uses),
    Uses > 0.
entry(Model, '', [Kind-[1]]) :-
    known(Model, implied_kinds, Kinds),
    member(Kind, Kinds).

%!  literals_text(+Literals, -Text) is det.
%
%   Literals as goals, with A for variable 1.

literals_text(Literals, Text) :-
    maplist(literal_text, Literals, Texts),
    atomic_list_concat(Texts, ',', Joined),
    atom_string(Joined, Text).

literal_text(Predicate-Numbers, Text) :-
    maplist(lettered, Numbers, Variables),
    literal_goal(Predicate-Variables, Goal),
    term_variables(Goal, Open),
    maplist(=('$VAR'('_')), Open),
    format(string(Text), "~W", [Goal, [quoted(true), numbervars(true), ignore_ops(true)]]).

lettered(Number, '$VAR'(Letter)) :-
    Letter is Number - 1.
