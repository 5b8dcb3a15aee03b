:- encoding(utf8).
:- module(chill_factors, [action_factors/4, answer_factors/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, reverse/2, select/3]).
:- use_module('../parser/copies', [letter_case/2]).
:- use_module('../parser/guesses', [is_guess/1]).
:- use_module('../parser/meanings', [role_class/3]).
:- use_module('../parser/measures', [measured/4]).
:- use_module(topics, [topics/2]).
:- set_prolog_flag(optimise, true).

/** <module> What an action does, in parts that many hypotheses share

A factor is a small ground term. It is scored once for a sentence, by the weights of its features
(features.pl), and a derivation's score is the sum over its factors.
*/

%!  action_factors(+Model, +State, +Action, -Factors) is det.

action_factors(_, state([item(At, _, Options)|_], _, _, _, _, last(Last, _)), skip, Factors) :-
    !,
    (   Options == []
    ->  Factors = [skipped(At)]
    ;   Factors = [skipped(At), skipped_after(At, Last)]
    ).
action_factors(Model, State, introduce(option(Length, meaning(Name, Class, Literals, Slots), Evidence), Links),
               [sense(Phrase, Name, Class, Source), sequence(Phrase, Name, Last, Since)|Factors]) :-
    !,
    State = state([item(At, _, Options)|_], Stack, Sorts, _, Trees, last(Last, Since)),
    Phrase is At << 4 \/ Length,
    (   ( Evidence = copy(_) ; Evidence = guess(_) )
    ->  functor(Evidence, Source, _)
    ;   Source = Evidence
    ),
    (   Evidence == name,
        member(option(Length, meaning(Other, Class, Others, _), name), Options),
        Other-Others \== Name-Literals,
        naming(Model, Literals, Slots, Shape)
    ->  Factors = [namesake(Phrase, Shape)|Linking]
    ;   Evidence = copy(Grade),
        memberchk(const(Constant)-_, Literals)
    ->  letter_case(Constant, Case),
        Factors = [copied(At, Length, Name, Case, Grade)|Linking]
    ;   Evidence = guess(Grade)
    ->  Factors = [guessed(At, Grade)|Linking]
    ;   Factors = Linking
    ),
    link_factors(Links, Phrase, Class, Slots, Stack, Sorts, Linking, Loose),
    length(Links, Reduced),
    Open is Trees + 1 - Reduced,
    loose_factors(Slots, Links, Phrase, Class, Open, Loose).
action_factors(Model, State, finish(Rank, Kind),
               [answer(Roles, Mask, Place, Kind, Touched), focus(Roles, Earlier, Later), said(Topics)|Factors]) :-
    measured(Model, State, Rank, state(_, Stack, Sorts, Literals, _, _)),
    nth0(Rank, Stack, variable(Root, _, Unsorted, Touched)),
    sort(Unsorted, Roles),
    arg(Root, Sorts, Mask),
    Place is min(Root, 3) * 10 + min(Rank, 2),
    literals_before(Literals, Root, 0, Later),
    reverse(Literals, InOrder),
    literals_before(InOrder, Root, 0, Earlier),
    topics([Kind-[Root]|Literals], Topics),
    arg(4, State, Unmoved),
    (   Unmoved == Literals
    ->  Factors = Nodes
    ;   moved_mark(Unmoved, Literals, Order),
        Factors = [moved_mark(Order)|Nodes]
    ),
    node_factors(Stack, Root, Sorts, Nodes).

% Whether the measure that a superlative moves to was said before it or after.
moved_mark(Unmoved, Literals, Order) :-
    once(( append(Newer, [Mark|_], Literals), \+ memberchk(Mark, Unmoved) )),
    Mark = _-[Value],
    ( memberchk(_-[_, Value], Newer) -> Order = after ; Order = before ).

naming(Model, Literals, Slots, named(Constant, Role)) :-
    memberchk(const(Constant)-[Slot], Literals),
    memberchk(slot(Slot, _, _, Roles), Slots),
    member(Role, Roles),
    role_class(Model, Role, const).

% How many literals, up to two and marks aside, come before any that has the variable.
literals_before([], _, Count, Count).
literals_before([Predicate-Variables|Literals], Variable, Count0, Count) :-
    (   Predicate = mark(_)
    ->  literals_before(Literals, Variable, Count0, Count)
    ;   ( Count0 =:= 2 ; memberchk(Variable, Variables) )
    ->  Count = Count0
    ;   Count1 is Count0 + 1,
        literals_before(Literals, Variable, Count1, Count)
    ).

link_factors([], _, _, _, _, _, Rest, Rest).
link_factors([link(Slot, Rank, Via)|Links], Phrase, Class, Slots, Stack, Sorts,
             [link(Phrase, Class, Slot, Role, Way, Depth, Since), join(Role, Way, Own, Roles, Mask)|More], Rest) :-
    memberchk(slot(Slot, _, Role, SlotRoles), Slots),
    nth0(Rank, Stack, variable(Number, _, Roles, Since)),
    arg(Number, Sorts, Mask),
    (   Via = bridge(_, _, Way, OldRole)
    ->  Own = [OldRole],
        (   member(variable(_, _, Used, _), Stack),
            memberchk(Way, Used)
        ->  More = [bridged_again(Class)|Factors]
        ;   More = Factors
        )
    ;   Way = same,
        More = Factors,
        Own = SlotRoles
    ),
    (   Number =:= 1
    ->  Depth is -1 - min(Rank, 3)
    ;   Depth is min(Rank, 3)
    ),
    link_factors(Links, Phrase, Class, Slots, Stack, Sorts, Factors, Rest).

loose_factors([], _, _, _, _, []).
loose_factors([slot(Slot, _, Role, _)|Slots], Links, Phrase, Class, Open, Factors) :-
    (   memberchk(link(Slot, _, _), Links)
    ->  Factors = Rest
    ;   Factors = [loose(Phrase, Class, Slot, Role, Open)|Rest]
    ),
    loose_factors(Slots, Links, Phrase, Class, Open, Rest).

node_factors([], _, _, []).
node_factors([variable(Number, _, Unsorted, _)|Stack], Root, Sorts, [node(Roles, Mask, IsAnswer)|Factors]) :-
    msort(Unsorted, Roles),
    arg(Number, Sorts, Mask),
    (   Number =:= Root
    ->  IsAnswer = answer
    ;   IsAnswer = inner
    ),
    node_factors(Stack, Root, Sorts, Factors).

%!  answer_factors(+Final, +Steps, +Answer, -Factors) is det.
%
%   What running a finished query shows.

answer_factors(final(graph(Root, Literals), state(_, Stack, Sorts, _, _, _)), Steps, Answer,
               [result(Size, Roles, Mask, Echo)|Others]) :-
    size(Answer, Size),
    findall(Factor,
            (   contradiction(Literals), Factor = flaw(contradiction)
            ;   once(( member(_-introduce(Option, _), Steps), is_guess(Option) )), Factor = guessed_result(Size)
            ),
            Others),
    memberchk(variable(Root, _, Unsorted, _), Stack),
    sort(Unsorted, Roles),
    arg(Root, Sorts, Mask),
    (   Answer = [Value],
        memberchk(const(Value)-_, Literals)
    ->  Echo = echo
    ;   Echo = new
    ).

contradiction(Literals) :-
    select(scope(not)-[Variable, Copy], Literals, Others),
    select(Kind-[Copy], Others, Rest),
    memberchk(Kind-[Variable], Rest),
    \+ ( member(_-Variables, Rest), memberchk(Copy, Variables) ).

size(unknown, unknown).
size([], none).
size([Value|Values], Size) :-
    (   Values \== []
    ->  Size = many
    ;   Value == 0
    ->  Size = zero
    ;   Size = one
    ).
