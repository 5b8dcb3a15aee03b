:- encoding(utf8).
:- module(chill_shapes, [learn_shapes/2, graph_shapes/3, familiarity/4]).
:- use_module(library(lists), [append/3, clumped/2, member/2, nth1/3]).
:- use_module('../model', [known/3, learn/2]).
:- use_module('../parser/meanings', [literal_role/5, role/4, role_class/3, sort_role/3]).
:- use_module('../parser/sorts', [signature/3]).

/** <module> How usual a part of a query is

Weights can only count against the mistakes that training happened to make. Counts of what the training
queries do contain count against all the rest. A shape is two roles on one variable, all its
roles, or a constant, alone or in its role.
*/

%!  learn_shapes(+Model, +Graphs) is det.

learn_shapes(Model, Graphs) :-
    findall(shape(Shape), ( member(Graph, Graphs), graph_shapes(Model, Graph, Shapes), member(Shape, Shapes) ), Found),
    msort(Found, Sorted),
    clumped(Sorted, Counts),
    learn(Model, Counts).

%!  graph_shapes(+Model, +Graph, -Shapes:ordset) is det.

graph_shapes(Model, graph(Root, Literals), Shapes) :-
    findall(Shape,
            (   bagof(Role, role_of(Model, Literals, Variable, Role), Unsorted),
                msort(Unsorted, Roles),
                (   Variable == Root
                ->  shape(Roles, answer, Shape)
                ;   shape(Roles, inner, Shape)
                )
            ;   name_shape(Model, Literals, Root, Shape)
            ;   member(const(Constant)-[Variable], Literals),
                role_of(Model, Literals, Variable, Role),
                role_class(Model, Role, const),
                member(Shape, [named(Constant), named(Constant, Role)])
            ),
            Found),
    sort(Found, Shapes).

% A name could stand wherever a kind does: "the area of the largest state" speaks for "the area of Texas".
name_shape(Model, Literals, Root, pair(First, Second)) :-
    member(goal(Kind)-[Variable], Literals),
    Variable \== Root,
    \+ memberchk(const(_)-[Variable], Literals),
    signature(Model, goal(Kind), [[Sort]]),
    Sort /\ (Sort - 1) =:= 0,
    sort_role(Model, Sort, Name),
    member(Relation-[A, B], Literals),
    Relation = goal(_),
    nth1(Place, [A, B], Variable),
    role(Model, Relation, Place, Role),
    msort([Name, Role], [First, Second]).

role_of(Model, Literals, Variable, Role) :-
    member(Literal, Literals),
    Literal = _-Variables,
    nth1(Place, Variables, Variable),
    literal_role(Model, Literals, Literal, Place, Role).

shape(Roles, _, roles(Roles)).
shape(Roles, Standing, roles(Roles, Standing)).
shape(Roles, _, pair(A, B)) :-
    append(_, [A|Later], Roles),
    member(B, Later).

%!  familiarity(+Model, +Own:list, +Shape, -Grade) is det.
%
%   Grade runs from 0 to 3. In training, an example's Own shapes do not count for it.

familiarity(Model, Own, Shape, Grade) :-
    (   known(Model, shape(Shape), All)
    ->  (   memberchk(Shape, Own)
        ->  Count is All - 1
        ;   Count = All
        ),
        (   Count < 2
        ->  Grade = Count
        ;   Count < 8
        ->  Grade = 2
        ;   Grade = 3
        )
    ;   Grade = 0
    ).
