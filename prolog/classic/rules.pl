:- encoding(utf8).
:- module(chill_rules, [rule_entry/3, operator_rule/4, firings/3, rating/2, precision/2, endorsements/3]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(varnumbers), [varnumbers/2]).
:- use_module('../induction/theory', [covers/4]).
:- use_module('../model', [known/3, memo/4]).
:- use_module(background, [modes/2]).
:- use_module(moves, [route/3]).
:- use_module(operators, [instance/4]).

/** <module> A model's control rules, and what they say of a move

An operator's control rule is a list of clauses, the most precise first, as induction/theory.pl describes
them. The last has no body, and counts the examples that the others leave.
*/

%!  rule_entry(+Operator, +Rules, -Entry) is det.
%!  operator_rule(+Model, +Operator, -Number, -Rule) is nondet.
%
%   A model holds ground terms only.

rule_entry(Operator, Rules, control(Operator)-Ground) :-
    copy_term(Rules, Ground),
    numbervars(Ground, 0, _).

operator_rule(Model, Operator, Number, Rule) :-
    known(Model, control(Operator), Ground),
    memo(Model, rules(Ground), Rules, varnumbers(Ground)),
    nth1(Number, Rules, Rule).

%!  firings(+Scene, +Move, -Firings) is det.
%
%   `fired(Operator, Number, Rule)` for each of Move's operators that training met: its first clause that holds.

firings(Scene, Move, Firings) :-
    instance(Move, Scene, Operators, Example),
    functor(Example, Name, _),
    arg(1, Scene, Model),
    memo(Model, modes(Name), Modes, modes(Name)),
    convlist(fired(Model, Modes, Example), Operators, Firings).

fired(Model, Modes, Example, Operator, fired(Operator, Number, Rule)) :-
    operator_rule(Model, Operator, Number, Rule),
    covers(Modes, [], Rule, Example),
    !.

%!  endorsements(+Scene, +Action, -Firings) is det.
%
%   firings/3 for each move of a whole action, for a controller that takes the rules as evidence.

endorsements(Scene, Action, Firings) :-
    arg(3, Scene, State),
    route(Action, State, Moves),
    maplist(firings(Scene), Moves, Firings).

%!  rating(+Firings, -Rating) is det.
%
%   How likely a move is to be right: the mean precision of the clauses that fired for it.

rating([], Rating) :-
    precision(rule(_, [], 0, 0), Rating).
rating([Firing|Firings], Rating) :-
    foldl(plus_precision, [Firing|Firings], 0, Sum),
    length([Firing|Firings], Count),
    Rating is Sum / Count.

plus_precision(fired(_, _, Rule), Sum0, Sum) :-
    precision(Rule, Precision),
    Sum is Sum0 + Precision.

%!  precision(+Rule, -Precision) is det.
%
%   An m-estimate, which trusts a clause less the fewer examples it covers. Most possible moves are wrong.

precision(rule(_, _, Right, Wrong), Precision) :-
    Precision is (Right + 0.25) / (Right + Wrong + 2).
