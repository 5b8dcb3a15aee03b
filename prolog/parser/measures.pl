:- encoding(utf8).
:- module(chill_measures, [measured/4]).
:- use_module(library(lists), [member/2, nth0/3, selectchk/3, selectchk/4]).
:- use_module(sorts, [sort_mask/3]).
:- set_prolog_flag(optimise, true).

/** <module> A superlative whose measure comes later: "the largest city by population"
*/

%!  measured(+Model, +State, +AnswerRank, -Measured) is det.
%
%   In a state about to finish, a superlative moves to a number that is said of its variable and is
%   otherwise of no use.

measured(Model, State, Rank, Measured) :-
    State = state([], Stack0, Sorts, Literals0, Trees, Last),
    (   nth0(Place, Stack0, variable(Value, Tree, [Role], At)),
        Place =\= Rank,
        arg(Value, Sorts, Mask),
        sort_mask(Model, number, Mask),
        memberchk(goal(_)-[Thing, Value], Literals0),
        member(Name, [largest, smallest]),
        selectchk(mark(Name)-[Thing], Literals0, mark(Name)-[Value], Literals)
    ->  selectchk(variable(Value, _, _, _), Stack0, variable(Value, Tree, [Name, Role], At), Stack1),
        selectchk(variable(Thing, _, Roles0, Since), Stack1, variable(Thing, Tree, Roles, Since), Stack),
        selectchk(Name, Roles0, Roles),
        Measured = state([], Stack, Sorts, Literals, Trees, Last)
    ;   Measured = State
    ).
