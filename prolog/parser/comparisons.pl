:- encoding(utf8).
:- module(chill_comparisons, [has_open_negation/2, is_groundless/3, is_weighty/2]).
:- use_module(library(lists), [last/2, member/2, nextto/3, select/3]).
:- use_module('../model', [model_domain/2]).
:- use_module('../query/domain', [domain_sorts/3, domain_superlative/4]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module('../words/tokens', [is_sign/1]).
:- use_module(graph, [widely_negated/2]).
:- use_module(sorts, [figure_sorts/2]).

/** <module> Doubts about what a reading ranks by, compares by or negates

In a domain with declared sorts any column may go unsaid, so a reading can compare by one that the question
gives no ground for.
*/

%!  is_groundless(+Model, +Graph, +Steps) is semidet.

is_groundless(Model, Graph, Steps) :-
    once(( unmeasured(Model, Graph, Steps) ; ill_compared(Model, Graph, Steps) )).

% A superlative with no measure compares only numbers and dates.
unmeasured(Model, graph(_, Literals), Steps) :-
    member(mark(Name)-[Variable], Literals),
    sorted_domain(Model, Domain),
    domain_superlative(Domain, Name, none, _),
    last(Steps, state(_, _, Sorts, _, _, _)-_),
    arg(Variable, Sorts, Mask),
    figure_sorts(Model, Figures),
    Mask /\ Figures =:= 0.

% A comparison takes no figure of nothing in particular, and no column that no word names against another.
ill_compared(Model, graph(Root, Literals), Steps) :-
    select(goal(Comparison)-Ends, Literals, Others),
    comparison(Comparison, _, _),
    select(Value, Ends, Limits),
    select(Column-[Owner, Value], Others, Rest),
    is_measure(Model, Column),
    (   \+ ( member(_-Used, [answer-[Root]|Rest]), ( memberchk(Owner, Used) ; memberchk(Value, Used) ) )
    ;   member(Other-[_, Limit], Rest),
        memberchk(Limit, Limits),
        Other \== Column,
        is_measure(Model, Other),
        \+ may_mean(Steps, Column, _)
    ).
% A word that brings its own columns ranks or compares by no other unsaid: "latest" by a price, "over" by a year.
% Nor is an unsaid column compared with a number of things, as in "at least 15 employees".
ill_compared(Model, graph(_, Literals), Steps) :-
    member(Predicate-[Value|_], Literals),
    ( Predicate = mark(_) ; Predicate = goal(Comparison), comparison(Comparison, _, _) ),
    member(Column-[_, Value], Literals),
    is_measure(Model, Column),
    \+ may_mean(Steps, Column, _),
    (   may_mean(Steps, Predicate, Meaning),
        member(Own-_, Meaning),
        is_measure(Model, Own)
    ;   Predicate = goal(_),
        nextto(_-introduce(option(_, meaning(_, const, [const(Number)-_], _), _), _),
               _-introduce(option(_, meaning(_, kind, _, _), _), _), Steps),
        memberchk(const(Number)-[Limit], Literals),
        memberchk(Predicate-[Value, Limit], Literals)
    ).

% A column is not set equal to a total, nor to a number that is itself compared with something.
ill_compared(Model, graph(_, Literals), _) :-
    member(Column-[_, Value], Literals),
    is_measure(Model, Column),
    (   memberchk(aggregate(_)-[_, Value], Literals)
    ;   memberchk(const(_)-[Value], Literals),
        member(goal(Comparison)-Ends, Literals),
        comparison(Comparison, _, _),
        memberchk(Value, Ends)
    ).
% Nor is the best of a kind swapped for another of that kind, such as their manager, with no word for it.
ill_compared(Model, graph(_, Literals), Steps) :-
    memberchk(mark(_)-_, Literals),
    member(goal(Relation)-[_, _], Literals),
    functor(Relation, Name, 2),
    sorted_domain(Model, Domain),
    domain_sorts(Domain, Name/2, [Sort, Sort]),
    \+ may_mean(Steps, goal(Relation), _).

% A sense with Predicate, of a word that was skipped or was read as a part of that sense.
may_mean(Steps, Predicate, Literals) :-
    member(state([item(_, _, Options)|_], _, _, _, _, _)-Action, Steps),
    member(option(_, meaning(_, _, Literals, _), lexicon(_)), Options),
    memberchk(Predicate-_, Literals),
    \+ ( Action = introduce(option(_, meaning(_, _, [Taken-_|_], _), _), _), \+ memberchk(Taken-_, Literals) ).

is_measure(Model, goal(Template)) :-
    functor(Template, Name, 2),
    sorted_domain(Model, Domain),
    domain_sorts(Domain, Name/2, [_, Sort]),
    memberchk(Sort, [number, date]).

sorted_domain(Model, Domain) :-
    model_domain(Model, Domain),
    Domain \== none,
    once(domain_sorts(Domain, _, _)).

%!  has_open_negation(+Model, +Graph) is semidet.
%
%   A negation falls on rows that no word names. "Directors who never made a western" are not the directors of
%   the other films, though "job titles outside Sales" are those of the other staff.

has_open_negation(Model, Graph) :-
    sorted_domain(Model, _),
    widely_negated(Graph, graph(Root, Literals)),
    member(scope(not)-[Row, _], Literals),
    Row \== Root,
    \+ memberchk(_-[Row], Literals),
    member(Column-[Row, _], Literals),
    Column = goal(_),
    \+ is_measure(Model, Column),
    !.

%!  is_weighty(+Model, +Item) is semidet.
%
%   A sign such as $, or a word for a superlative or a column of numbers, is never idle.

is_weighty(Model, item(_, word(Form, _, _, _), Options)) :-
    sorted_domain(Model, Domain),
    member(option(1, meaning(_, _, [Predicate-_|_], _), lexicon(Grade)), Options),
    ( Grade >= 2 ; is_sign(Form) ),
    (   Predicate = mark(_)
    ;   Predicate = goal(Template),
        functor(Template, Name, 2),
        domain_sorts(Domain, Name/2, [_, number])
    ),
    !.
