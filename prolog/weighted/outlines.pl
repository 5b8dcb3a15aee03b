:- encoding(utf8).
:- module(chill_outlines, [learn_parts/1, part/3, outline/3, flaw/2, final_flaw/5, is_reversible/2, is_order/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nextto/3, subtract/3]).
:- use_module('../model', [each_known/3, known/3, learn/2, memo/4, model_domain/2]).
:- use_module('../parser/idleness', [is_often_unsaid/2]).
:- use_module('../parser/meanings', [role/4, role_class/3]).
:- use_module('../parser/sorts', [figure_sorts/2]).
:- use_module('../query/domain', [domain_sorts/3]).
:- set_prolog_flag(optimise, true).

/** <module> A variable in outline, without the names of its predicates

Few examples show how `fewest` or `density` is used, but many show how marks and measures are. A role's
part is `link`, `measured`, `measure`, `counting`, or else its class.
*/

%!  learn_parts(+Model) is det.
%
%   A measure is a relation to numbers or dates alone.

learn_parts(Model) :-
    figure_sorts(Model, Figures),
    findall(part(Role)-Part,
            (   each_known(Model, signature(Predicate), Rows),
                forall(member(Row, Rows), ( Row = [_, Mask], Mask /\ \ Figures =:= 0 )),
                member(Place-Part, [1-measured, 2-measure]),
                role(Model, Predicate, Place, Role)
            ),
            Parts),
    learn(Model, [part(most)-counting, part(fewest)-counting|Parts]).

%!  part(+Model, +Role, -Part) is det.

part(Model, Role, Part) :-
    memo(Model, part(Role), Part, role_part(Model, Role)).

role_part(Model, Role, Part) :-
    (   known(Model, part(Role), Part)
    ->  true
    ;   role_class(Model, Role, Class),
        (   memberchk(Class, ['relation.1', 'relation.2'])
        ->  Part = link
        ;   Part = Class
        )
    ).

%!  outline(+Model, +Roles, -Outline) is det.
%
%   The parts of Roles in order, with several kinds as one.

outline(Model, Roles, Outline) :-
    maplist(part(Model), Roles, Parts),
    msort(Parts, Sorted),
    one_kind(Sorted, Outline).

one_kind([], []).
one_kind([Part|Parts], Outline) :-
    (   Part == kind,
        Parts = [kind|_]
    ->  Outline = Rest
    ;   Outline = [Part|Rest]
    ),
    one_kind(Parts, Rest).

%!  flaw(+Outline, -Flaw) is det.
%
%   Flaw is `none`, or why a variable with this outline is seldom meant: nothing beyond a name can narrow
%   the answer, one mark is enough, and two numbers are rarely asked to be equal.

flaw(Outline, Flaw) :-
    (   memberchk(const, Outline),
        subtract(Outline, [const, kind], Others),
        ( Others = [_, _|_] ; Others == [mark] ; Others == [counting] )
    ->  Flaw = beyond_name
    ;   nextto(Part, Part, Outline),
        memberchk(Part, [mark, counting, measure])
    ->  Flaw = twice(Part)
    ;   memberchk(counting, Outline),
        memberchk(measure, Outline)
    ->  Flaw = uncountable
    ;   memberchk(measure, Outline),
        memberchk('aggregate.2', Outline)
    ->  Flaw = twice(measure)
    ;   Flaw = none
    ).

%!  final_flaw(+Model, +Roles, +Outline, +Standing, -Flaw) is det.
%
%   As flaw/2, for what only the finished query shows. Standing is `answer` or `inner`.

final_flaw(Model, Roles, Outline, Standing, Flaw) :-
    (   Standing-Outline = inner-[_]
    ->  Flaw = loose_end
    ;   Standing == answer,
        memberchk(const, Outline)
    ->  Flaw = named_answer
    ;   memberchk('count.1', Roles),
        is_uncountable(Outline)
    ->  Flaw = uncountable
    ;   member(Kind, Roles),
        atom_concat(Kind, '/2.1', Having),
        memberchk(Having, Roles)
    ->  Flaw = redundant      % "Needs a degree, and needs a doctorate."
    ;   Standing == inner,
        is_nameless(Model, Roles, Outline)
    ->  Flaw = nameless
    ;   Flaw = none
    ).

% Nobody counts numbers, the largest of something, or a lone name.
is_uncountable(Outline) :-
    (   member(Part, [measure, mark]),
        memberchk(Part, Outline)
    ;   Outline = [_, const]
    ),
    !.

% Only relations speak of the variable, and one of them says little: "the population of [what is in] Iowa".
is_nameless(Model, Roles, Outline) :-
    subtract(Outline, [link, measured], []),
    memo(Model, slight, Slight, findall(Each, slight_role(Model, Each))),
    member(Role, Roles),
    memberchk(Role, Slight),
    !.

slight_role(Model, Role) :-
    each_known(Model, bridge(Relation), _),
    is_often_unsaid(Model, Relation),
    between(1, 2, Place),
    role(Model, Relation, Place, Role),
    part(Model, Role, link).

%!  is_reversible(+Model, +Role) is semidet.
%
%   Between things of one declared sort, only the word and its place tell which end is which:
%   "who does Ada manage", "who does Ada report to".

is_reversible(Model, Role) :-
    memo(Model, reversible, Roles, findall(Each, reversible_role(Model, Each))),
    memberchk(Role, Roles).

reversible_role(Model, Role) :-
    model_domain(Model, Domain),
    Domain \== none,
    domain_sorts(Domain, Name/2, [Sort, Sort]),
    Template =.. [Name, [], []],
    between(1, 2, Place),
    role(Model, goal(Template), Place, Role).

%!  is_order(+Model, +Role) is semidet.
%
%   The facts relate things of the same sorts one way only, as `longer` does.

is_order(Model, Role) :-
    memo(Model, orders, Roles, findall(Each, order_role(Model, Each))),
    memberchk(Role, Roles).

order_role(Model, Role) :-
    each_known(Model, signature(Relation), Rows),
    forall(member(Row, Rows), ( Row = [_, Second], member([First, _], Rows), First /\ Second =\= 0 )),
    \+ known(Model, symmetric(Relation), _),
    \+ known(Model, bridge(Relation), _),
    between(1, 2, Place),
    role(Model, Relation, Place, Role).
