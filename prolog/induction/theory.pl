:- encoding(utf8).
:- module(chill_theory, [rule_clause/3, covers/4, program/3]).
:- use_module(library(apply), [exclude/3, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(conditions, [declared/2]).

/** <module> Learned rules, as data

A rule is rule(Head, Body, Positives, Negatives), with the numbers of examples that it covers. Body is
a list of background literals, calls of the target, `\+ Body`, and invented(Arguments, Tuples): an
invented predicate together with its facts. Rules are interpreted and never called, so that they
reach nothing but the declared background.
*/

:- meta_predicate covers(:, +, +, +).

%!  rule_clause(+Forms, ?Head, -Body) is det.
%
%   The body that the search's conditions stand for.

rule_clause(Forms, Head, Body) :-
    maplist(with_head(Head), Forms, Bodies),
    append(Bodies, Body).

with_head(Head, Form, Literals) :-
    literals(Form, Head, Literals).

literals(is(Schema, Constants), Head, Literals) :-
    copy_term(Schema, schema(Head, Literals, Constants)).
literals(among(Schema, Tuples), Head, Literals) :-
    copy_term(Schema, schema(Head, Finders, Arguments)),
    append(Finders, [invented(Arguments, Tuples)], Literals).
literals(not(Form), Head, [\+ Literals]) :-
    literals(Form, Head, Literals).

%!  covers(:Modes, +Rules, +Rule, +Example) is semidet.
%
%   Rule proves Example, with Rules for its recursive calls.

covers(Module:(_ :- Modes), Rules, rule(Head, Body, _, _), Example) :-
    \+ \+ ( Head = Example, proved(Body, theory(Module, Modes, Rules)) ).

proved([], _).
proved([Literal|Literals], Theory) :-
    nonvar(Literal),
    holds(Literal, Theory),
    proved(Literals, Theory).

holds(\+ Body, Theory) :-
    !,
    \+ proved(Body, Theory).
holds(invented(Arguments, Tuples), _) :-
    !,
    memberchk(Arguments, Tuples).
holds(Literal, Theory) :-
    Theory = theory(Module, Modes, Rules),
    (   Rules = [rule(Target, _, _, _)|_],
        \+ Target \= Literal
    ->  member(Rule, Rules),
        copy_term(Rule, rule(Literal, Body, _, _)),
        proved(Body, Theory)
    ;   declared(Modes, Literal),
        call(Module:Literal)
    ).

%!  program(+Rules, -Clauses, -Invented) is det.
%
%   Rules as ordinary Prolog, a clause for each. Invented has a list of facts for each invented
%   predicate; rules that invented the same one share it.

program(Rules, Clauses, Invented) :-
    copy_term(Rules, Copies),
    foldl(clause_of, Copies, Clauses, [], Definitions),
    findall(Facts,
            ( nth1(Number, Definitions, Tuples), maplist(invented_literal(Number), Tuples, Facts) ),
            Invented).

clause_of(rule(Head, Body0, _, _), (Head :- Goal), Definitions0, Definitions) :-
    exclude(unified, Body0, Body),
    conjunction(Body, Goal, Definitions0, Definitions).

unified(X = X).

conjunction([], true, Definitions, Definitions).
conjunction([Literal|Literals], Goal, Definitions0, Definitions) :-
    foldl(goal, [Literal|Literals], Goals, Definitions0, Definitions),
    comma_list(Goal, Goals).

goal(\+ Body, \+ Goal, Definitions0, Definitions) :-
    !,
    conjunction(Body, Goal, Definitions0, Definitions).
goal(invented(Arguments, Tuples), Goal, Definitions0, Definitions) :-
    !,
    (   memberchk(Tuples, Definitions0)
    ->  Definitions = Definitions0
    ;   append(Definitions0, [Tuples], Definitions)
    ),
    once(nth1(Number, Definitions, Tuples)),
    invented_literal(Number, Arguments, Goal).
goal(Goal, Goal, Definitions, Definitions).

invented_literal(Number, Arguments, Literal) :-
    atom_concat(invented_, Number, Name),
    Literal =.. [Name|Arguments].
