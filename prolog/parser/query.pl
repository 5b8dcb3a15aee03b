:- encoding(utf8).
:- module(chill_query, [graph_query/2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- use_module(library(prolog_code), [comma_list/2, semicolon_list/2]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module('../words/names', [ungrounded/2]).
:- use_module(graph, [literal_goal/2, widely_negated/2]).

/** <module> From a tree of variables to the query that it stands for

The tree says which literals share which variables. This module decides what encloses what:

  - A superlative covers its variable's subtree. It moves up to the parent when that subtree says nothing
    ("the largest population"), or only a kind while the parent is narrowed down ("which state bordering
    Texas has the largest city") and has none of its own ("the longest river in the smallest state").
    `most` and `fewest` always cover the parent.
  - An aggregate covers the subtree of what it aggregates. Reached from that side ("states with over five
    neighbours"), it covers the path from the variable that it groups by.
*/

%!  graph_query(+Graph, -Query) is semidet.
%
%   Fails for a graph that means nothing, such as `most` on the answer, an answer that is only negated, a
%   count that nothing uses, or a comparison with a number that nothing supplies.

graph_query(Graph, answer(Answer, Goal)) :-
    widely_negated(Graph, graph(Root, Literals)),
    once(( member(Predicate-Variables, Literals), memberchk(Root, Variables), Predicate \== scope(not) )),
    \+ compares_nothing(Literals),
    foldl(with_variables, Literals, Open, [Root-Answer], _),
    subtree(root, Answer, Open, Goals, []),
    Goals \== [],
    comma_list(Goal, Goals),
    !.

compares_nothing(Literals) :-
    member(goal(Comparison)-Ends, Literals),
    comparison(Comparison, _, _),
    member(Value, Ends),
    \+ ( member(Literal, Literals), supplies(Literal, Value) ).

supplies(goal(Template)-Variables, Value) :- \+ comparison(Template, _, _), memberchk(Value, Variables).
supplies(const(_)-[Value], Value).
supplies(aggregate(_)-[_, Value], Value).
supplies(scope(_)-[_, Value], Value).

with_variables(Predicate-Numbers, Predicate-Variables, Map0, Map) :-
    foldl(variable, Numbers, Variables, Map0, Map).

variable(Number, Variable, Map0, Map) :-
    (   memberchk(Number-Variable, Map0)
    ->  Map = Map0
    ;   Map = [Number-Variable|Map0]
    ).

%   subtree(+Place, +Variable, +Literals, -Goals, -Rising) is semidet.
%
%   Place is `root`, or says whether the parent is `narrowed` by other branches or is `plain`.
%   Rising are the marks that must cover the parent.

subtree(Place, Variable, Literals, Goals, Rising) :-
    partition(touches(Variable), Literals, Touching, Others),
    own_literals(Touching, Kinds, Constants, Marks, Edges),
    branches(Variable, Others, Edges, Marks, Branches, Risen),
    maplist(literal_goal, Kinds, KindGoals),
    alternatives(Constants, Variable, ConstantGoals),
    foldl(with_branch, Branches, [[]|KindGoals], Reversed),
    joined(Reversed, ConstantGoals, Body),
    partition(counts_rows, Marks, Counting, Superlatives),
    partition(counts_rows, Risen, RisenCounting, RisenSuperlatives),
    foldl(covering(Variable), RisenCounting, Body, Counted),
    (   rises(Place, Kinds-Constants, Edges, Superlatives, RisenSuperlatives, RisenCounting)
    ->  Goals = Counted,
        append(RisenSuperlatives, Marks, Rising)
    ;   append(RisenSuperlatives, Superlatives, Staying),
        foldl(covering(Variable), Staying, Counted, Goals),
        Rising = Counting
    ).

branches(Variable, Literals, Edges, Marks, Branches, Risen) :-
    (   Edges = [_, _|_]
    ->  foldl(branch(narrowed, Variable, Literals), Edges, Narrowed, [], Rising),
        (   append(Rising, Marks, [_, _|_]),
            Rising = [_|_],
            foldl(branch(plain, Variable, Literals), Edges, Branches, [], Risen)
        ->  true
        ;   Branches-Risen = Narrowed-Rising
        )
    ;   foldl(branch(plain, Variable, Literals), Edges, Branches, [], Risen)
    ).

touches(Variable, _-Variables) :-
    member(Other, Variables),
    Other == Variable,
    !.

own_literals([], [], [], [], []).
own_literals([Literal|Literals], Kinds, Constants, Marks, Edges) :-
    (   Literal = const(Constant)-_
    ->  Constants = [Constant|Rest], own_literals(Literals, Kinds, Rest, Marks, Edges)
    ;   Literal = mark(_)-_
    ->  Marks = [Literal|Rest], own_literals(Literals, Kinds, Constants, Rest, Edges)
    ;   Literal = _-[_]
    ->  Kinds = [Literal|Rest], own_literals(Literals, Rest, Constants, Marks, Edges)
    ;   Edges = [Literal|Rest], own_literals(Literals, Kinds, Constants, Marks, Rest)
    ).

counts_rows(mark(most)-_).
counts_rows(mark(fewest)-_).

% A variable with nothing but the branch that a mark rose through passes the mark on.
rises(Place, Own, Edges, Superlatives, Risen, []) :-
    Place \== root,
    (   Edges = [_]
    ->  Superlatives-Risen = []-[_]
    ;   Edges = []
    ),
    (   Own == []-[]
    ->  true
    ;   Place == narrowed,
        Own = _-[]
    ).

covering(Variable, mark(Name)-[Marked], Goals, [Goal]) :-
    Goals \== [],
    comma_list(Inner, Goals),
    (   counts_rows(mark(Name)-_)
    ->  Goal =.. [Name, Variable, Marked, Inner]
    ;   Goal =.. [Name, Marked, Inner]
    ).

alternatives([], _, []) :- !.
alternatives(Constants, Variable, [Goal]) :-
    maplist(const_goal(Variable), Constants, Goals),
    semicolon_list(Goal, Goals).

const_goal(Variable, Ground, const(Variable, Constant)) :-
    ungrounded(Ground, Constant).

% The fold holds [Branches|Kinds], last branch first. An alternative takes the branch before it.
with_branch(or(Goals), [Branches0|Kinds0], [[[(Left ; Right)]|Branches]|Kinds]) :-
    !,
    (   Branches0 = [Before|Branches]
    ->  Kinds = Kinds0
    ;   append(Kinds, [Kind], Kinds0),
        Before-Branches = [Kind]-[]
    ),
    comma_list(Left, Before),
    comma_list(Right, Goals).
with_branch(Goals, [Branches|Kinds], [[Goals|Branches]|Kinds]).

joined([Branches|Kinds], Constants, Goals) :-
    foldl(append, Branches, [], BranchGoals),
    append(Constants, BranchGoals, Rest),
    append(Kinds, Rest, Goals).

branch(_, Variable, Literals, scope(Kind)-[Outer, Copy], Branch, Risen, Risen) :-
    !,
    Outer == Variable,
    subtree(root, Copy, Literals, Goals, []),
    Goals \== [],
    Copy = Variable,
    (   Kind == or
    ->  Branch = or(Goals)
    ;   comma_list(Goal, Goals),
        Branch = [\+ Goal]
    ).
branch(_, Variable, Literals, aggregate(Name)-[Item, Result], [Goal], Risen, Risen) :-
    !,
    Result == Variable,
    subtree(root, Item, Literals, Goals, []),
    aggregate_goal(Name, Item, Goals, Result, Goal).
branch(Place, Variable, Literals0, Edge, [Goal|Goals], Risen0, Risen) :-
    grouped(Variable, Edge, Literals0, aggregate(Name)-[Item, Result], Literals),
    !,
    relation(plain, Variable, Literals, Edge, Inner, [], []),
    aggregate_goal(Name, Item, Inner, Result, Goal),
    child(Place, Literals, Result, Goals, Risen0, Risen),
    Goals-Risen \== []-Risen0.
branch(Place, Variable, Literals, Edge, Goals, Risen0, Risen) :-
    relation(Place, Variable, Literals, Edge, Goals, Risen0, Risen).

aggregate_goal(Name, Item, Goals, Result, Goal) :-
    Goals \== [],
    comma_list(Inner, Goals),
    Goal =.. [Name, Item, Inner, Result].

% A count groups by the neighbour of what it counts; a sum by the neighbour of what has the numbers.
grouped(Variable, _-Ends, Literals0, Aggregate, Literals) :-
    Aggregate = aggregate(Name)-[Item, _],
    select(Aggregate, Literals0, Literals),
    member(Child, Ends),
    Child \== Variable,
    (   Child == Item
    ->  true
    ;   Name \== count,
        member(Edge, Literals),
        touches(Child, Edge),
        touches(Item, Edge)
    ).

relation(Place, Variable, Literals, Edge, [Goal|Goals], Risen0, Risen) :-
    Edge = goal(Template)-Ends,
    literal_goal(Edge, Goal),
    Template =.. [_|Holes],
    (   comparison(Goal, _, _)
    ->  Inline = true
    ;   Inline = false
    ),
    ends(Holes, Ends, Inline, Place, Variable, Literals, Goals, Risen0, Risen).

ends([], [], _, _, _, _, [], Risen, Risen).
ends([Hole|Holes], Ends0, Inline, Place, Variable, Literals, Goals, Risen0, Risen) :-
    (   Hole \== [], Hole \== {}
    ->  Ends = Ends0, Own = [], Risen1 = Risen0
    ;   Ends0 = [End|Ends],
        (   End == Variable
        ->  Own = [], Risen1 = Risen0
        ;   child(Place, Literals, End, Below, Risen0, Risen1),
            (   ( Inline == true ; Hole == {} ),
                Below = [const(_, Constant)]
            ->  End = Constant, Own = []
            ;   ( Inline == false ; Below \== [] )
            ->  Own = Below
            )
        )
    ),
    append(Own, Rest, Goals),
    ends(Holes, Ends, Inline, Place, Variable, Literals, Rest, Risen1, Risen).

child(Place, Literals, Variable, Goals, Risen0, Risen) :-
    subtree(Place, Variable, Literals, Goals, Rising),
    append(Risen0, Rising, Risen).
