:- encoding(utf8).
:- module(chill_transitions, [initial_state/2, action/3, allowed/3, link/5, next_state/4, state_key/2, bridges/4]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3, reverse/2]).
:- use_module('../model', [each_known/3, known/3, memo/4]).
:- use_module(meanings, [meaning/3, role/4]).
:- use_module(measures, [measured/4]).
:- use_module(narrowing, [narrow/5, revise/4]).
:- use_module(sorts, [signature/3, supported/3]).
:- set_prolog_flag(optimise, true).

/** <module> The shift-reduce transition system that both controllers drive

A state is `state(Buffer, Stack, Sorts, Literals, Trees, Last)`:

  - Buffer holds the words still to read: see meanings.pl.
  - Stack has `variable(Number, Tree, Roles, TouchedAt)` for each variable, most recently touched first.
  - Sorts is a term whose Nth argument is the mask of sorts that variable N may still have.
  - Literals, newest first, form as many separate trees as Trees says.
  - Last is `last(Name, Index)`: the newest meaning, and the word after it.

The actions:

  - `skip` shifts a word that means nothing here.
  - `introduce(Option, Links)` shifts a phrase and adds its meaning. Each `link(Slot, Rank, Via)` reduces
    it with one of the open trees, by tying its Slot to the variable at Rank (from 0) on the stack. Via
    is `same`, or `bridge(Relation, Place, NewRole, OldRole)`: a relation that no word names, with the
    slot as its argument number Place ("Texas cities").
  - `finish(Rank, Kind)` picks the answer, once the words are read and one tree is left. Kind is `none`,
    or a predicate that questions take for granted of their answer ("what borders Texas"). It leads to
    `final(Graph, State)`.
*/

max_trees(4).
max_rank(7).

%!  initial_state(+Buffer, -State) is det.

initial_state(Buffer, state(Buffer, [], sorts(), [], 0, last(start, 1))).

%!  state_key(+State, -Key) is det.
%
%   States with equal keys have read as far and built the same.

state_key(state(Buffer, _, _, Literals, _, _), Left-Sorted) :-
    length(Buffer, Left),
    msort(Literals, Sorted).
state_key(final(graph(Root, Literals), _), final(Root)-Sorted) :-
    msort(Literals, Sorted).

%!  action(+Model, +State, -Action) is nondet.
%
%   The actions that State allows. next_state/4 may yet find that several links do not fit together.

action(_, state([_|_], _, _, _, _, _), skip).
action(Model, State, introduce(Option, Links)) :-
    State = state([item(_, _, Options)|_], _, _, _, Trees, _),
    member(Option, Options),
    Option = option(_, Meaning, _),
    (   Trees =< 1
    ->  (   Links = []
        ;   Links = [Link],
            link(Model, State, Meaning, Link, _)
        )
    ;   findall(Tree-Link, link(Model, State, Meaning, Link, Tree), Found),
        keysort(Found, Possible),
        one_a_tree(Possible, 0, State, unbridged, Links)
    ),
    fit_together(Meaning, Links, Trees).
action(Model, state([], Stack, Sorts, _, 1, _), finish(Rank, Kind)) :-
    nth0(Rank, Stack, variable(Number, _, Roles, _)),
    (   Kind = none
    ;   known(Model, implied_kinds, Kinds),
        member(Kind, Kinds),
        meaning(Model, [Kind-[1]], meaning(Role, _, _, [slot(_, Mask, _, _)])),
        arg(Number, Sorts, Own),
        Own /\ Mask =\= 0,
        \+ memberchk(Role, Roles)
    ).

%!  allowed(+Model, +State, +Introduction) is semidet.
%
%   As action/3, to test an `introduce` whose links are ordered by tree.

allowed(Model, State, introduce(option(_, Meaning, _), Links)) :-
    maplist(link(Model, State, Meaning), Links, Trees),
    sort(Trees, Distinct),
    Distinct == Trees,
    foldl(few_bridges(State), Links, unbridged, _),
    arg(5, State, Count),
    fit_together(Meaning, Links, Count),
    !.

%!  link(+Model, +State, +Meaning, ?Link, -Tree) is nondet.
%
%   One way to tie Meaning to an open Tree.

link(Model, state(_, Stack, Sorts, _, _, _), meaning(_, Class, _, Slots), link(Slot, Rank, Via), Tree) :-
    max_rank(Deepest),
    ranked(Stack, 0, Deepest, Rank, variable(Number, Tree, Roles, _)),
    arg(Number, Sorts, Old),
    member(slot(Slot, New, Role, _), Slots),
    (   Via = same,
        New /\ Old =\= 0,
        \+ repeats(Class, Role, Roles, Model)
    ;   bridges(Model, New, Old, Bridges),
        member(Via, Bridges)
    ).

ranked([Variable|_], Rank, _, Rank, Variable).
ranked([_|Stack], Here, Deepest, Rank, Variable) :-
    Here < Deepest,
    Next is Here + 1,
    ranked(Stack, Next, Deepest, Rank, Variable).

repeats(kind, Role, Roles, _) :- memberchk(Role, Roles).
repeats(mark, Role, Roles, _) :- memberchk(Role, Roles).
repeats(const, Role, Roles, Model) :- memberchk(Role, Roles), \+ known(Model, alternatives, _).

%!  bridges(+Model, +NewSorts, +OldSorts, -Bridges) is det.

bridges(Model, New, Old, Bridges) :-
    memo(Model, bridges(New, Old), Bridges, findall(Bridge, bridge(Model, New, Old, Bridge))).

bridge(Model, New, Old, bridge(Relation, Place, NewRole, OldRole)) :-
    each_known(Model, bridge(Relation), _),
    signature(Model, Relation, Signature),
    (   Place = 1,
        supported(Signature, [New, Old], _)
    ;   Place = 2,
        \+ known(Model, symmetric(Relation), _),
        supported(Signature, [Old, New], _)
    ),
    Other is 3 - Place,
    role(Model, Relation, Place, NewRole),
    role(Model, Relation, Other, OldRole).

one_a_tree(_, _, _, _, []).
one_a_tree(Possible, After, State, Bridged0, [Link|Links]) :-
    append(_, [Tree-Link|Rest], Possible),
    Tree > After,
    few_bridges(State, Link, Bridged0, Bridged),
    one_a_tree(Rest, Tree, State, Bridged, Links).

% Bridges would multiply. One action may have one, and more only to names that stand alone.
few_bridges(state(_, Stack, _, Literals, _, _), link(_, Rank, Via), Bridged0, Bridged) :-
    (   (   Via == same
        ;   nth0(Rank, Stack, variable(Number, _, [_], _)),
            memberchk(const(_)-[Number], Literals)
        )
    ->  Bridged = Bridged0
    ;   Bridged0-Bridged = unbridged-bridged
    ).

fit_together(_, [], Trees) :-
    !,
    max_trees(Most),
    Trees < Most.
fit_together(meaning(_, _, _, Slots), Links, _) :-
    \+ ( append(_, [link(Slot, _, same)|Later], Links), memberchk(link(Slot, _, same), Later) ),
    % The two ends of a symmetric relation would give every action twice.
    \+ ( Slots = [slot(_, _, Role, _), slot(_, _, Role, _)], Links = [link(2, _, _)|_] ).

%!  next_state(+Model, +State, +Action, -Next) is semidet.

next_state(_, state([_|Buffer], Stack, Sorts, Literals, Trees, Last), skip,
           state(Buffer, Stack, Sorts, Literals, Trees, Last)) :-
    !.
next_state(Model, state(Buffer0, Stack0, Sorts0, Literals0, Trees0, _), introduce(Option, Links),
           state(Buffer, Stack, Sorts, Literals, Trees, last(Name, End))) :-
    !,
    Option = option(Length, meaning(Name, _, Own, Slots), _),
    Buffer0 = [item(Index, _, _)|_],
    End is Index + Length,
    shifted(Length, Buffer0, Buffer),
    compound_name_arguments(Sorts0, _, Masks0),
    length(Masks0, Count),
    placed(Slots, Links, Stack0, Count, Numbers, Fresh),
    append(Masks0, Fresh, Masks),
    compound_name_arguments(Sorts, sorts, Masks),
    (   Own = [scope(or)-_]      % An alternative comes after the branch that it is one to.
    ->  foldl(with_bridge(Model, Numbers, Stack0), Links, Literals0, Literals1),
        foldl(with_literal(Model, Numbers), Own, Literals1, Literals)
    ;   foldl(with_literal(Model, Numbers), Own, Literals0, Literals1),
        foldl(with_bridge(Model, Numbers, Stack0), Links, Literals1, Literals)
    ),
    narrow_slots(Slots, Numbers, Model, Literals, Sorts),
    narrow_new(Literals, Literals0, Model, Literals, Sorts),
    touched(Slots, Numbers, Links, Stack0, Index-End, Stack),
    length(Links, Reduced),
    Trees is Trees0 + 1 - Reduced.
next_state(Model, State, finish(Rank, Kind), final(graph(Root, InOrder), Ended)) :-
    measured(Model, State, Rank, Measured),
    Measured = state([], Stack, Sorts0, Literals0, Trees, Last),
    nth0(Rank, Stack, variable(Root, _, _, _)),
    (   Kind == none
    ->  Ended = Measured,
        reverse(Literals0, InOrder)
    ;   duplicate_term(Sorts0, Sorts),
        signature(Model, Kind, [[Mask]]),
        narrow(Model, Literals0, Sorts, Root, Mask),
        Ended = state([], Stack, Sorts, Literals0, Trees, Last),
        reverse([Kind-[Root]|Literals0], InOrder)
    ).

shifted(0, Buffer, Buffer) :- !.
shifted(Length, [_|Rest], Buffer) :-
    Fewer is Length - 1,
    shifted(Fewer, Rest, Buffer).

% Each slot becomes the variable that it is the same as, or a new one.
placed([], _, _, _, [], []).
placed([slot(Slot, Mask, _, _)|Slots], Links, Stack, Count, [Number|Numbers], Fresh) :-
    (   memberchk(link(Slot, Rank, same), Links)
    ->  nth0(Rank, Stack, variable(Number, _, _, _)),
        placed(Slots, Links, Stack, Count, Numbers, Fresh)
    ;   Number is Count + 1,
        Fresh = [Mask|Masks],
        placed(Slots, Links, Stack, Number, Numbers, Masks)
    ).

with_literal(Model, Numbers, Predicate-Slots, Literals, [Literal|Literals]) :-
    maplist(slot_number(Numbers), Slots, Variables),
    ordered(Model, Predicate-Variables, Literal).

slot_number(Numbers, Slot, Number) :-
    nth1(Slot, Numbers, Number).

with_bridge(_, _, _, link(_, _, same), Literals, Literals) :- !.
with_bridge(Model, Numbers, Stack, link(Slot, Rank, bridge(Relation, Place, _, _)), Literals, [Literal|Literals]) :-
    nth1(Slot, Numbers, New),
    nth0(Rank, Stack, variable(Old, _, _, _)),
    (   Place =:= 1
    ->  ordered(Model, Relation-[New, Old], Literal)
    ;   Literal = Relation-[Old, New]
    ).

ordered(Model, Predicate-[A, B], Predicate-[B, A]) :-
    A > B,
    known(Model, symmetric(Predicate), _),
    !.
ordered(_, Literal, Literal).

narrow_slots([], [], _, _, _).
narrow_slots([slot(_, Mask, _, _)|Slots], [Number|Numbers], Model, Literals, Sorts) :-
    narrow(Model, Literals, Sorts, Number, Mask),
    narrow_slots(Slots, Numbers, Model, Literals, Sorts).

narrow_new(Newer, Old, Model, Literals, Sorts) :-
    (   same_term(Newer, Old)
    ->  true
    ;   Newer = [Literal|Rest],
        revise(Literal, Model, Literals, Sorts),
        narrow_new(Rest, Old, Model, Literals, Sorts)
    ).

% The meaning's variables go on top, new above old, then those that it bridges to. The joined tree is
% named after the word that joined it, so newer trees have higher numbers.
touched(Slots, Numbers, Links, Stack0, Tree-End, Stack) :-
    maplist(slot_variable(Links, Stack0, Tree-End), Slots, Numbers, Own),
    sort(1, @>=, Own, Top),
    linked(Links, Stack0, Tree-End, Bridged, Joined),
    append(Top, Bridged, Touched),
    untouched(Stack0, Touched, Joined, Tree, Rest),
    append(Touched, Rest, Stack).

slot_variable(Links, Stack, Tree-End, slot(Slot, _, _, Own), Number, variable(Number, Tree, Roles, End)) :-
    (   memberchk(variable(Number, _, Old, _), Stack)
    ->  append(Own, Old, Roles0)
    ;   Roles0 = Own
    ),
    foldl(bridge_role(Slot), Links, Roles0, Roles).

bridge_role(Slot, link(Slot, _, bridge(_, _, Role, _)), Roles, [Role|Roles]) :- !.
bridge_role(_, _, Roles, Roles).

linked([], _, _, [], []).
linked([link(_, Rank, Via)|Links], Stack, Tree-End, Bridged, [Old|Joined]) :-
    nth0(Rank, Stack, variable(Number, Old, Roles, _)),
    (   Via = bridge(_, _, _, Role)
    ->  Bridged = [variable(Number, Tree, [Role|Roles], End)|Rest]
    ;   Bridged = Rest
    ),
    linked(Links, Stack, Tree-End, Rest, Joined).

untouched([], _, _, _, []).
untouched([Variable|Stack], Touched, Joined, Tree, Rest) :-
    Variable = variable(Number, Old, Roles, At),
    (   memberchk(variable(Number, _, _, _), Touched)
    ->  Rest = Kept
    ;   memberchk(Old, Joined)
    ->  Rest = [variable(Number, Tree, Roles, At)|Kept]
    ;   Rest = [Variable|Kept]
    ),
    untouched(Stack, Touched, Joined, Tree, Kept).
