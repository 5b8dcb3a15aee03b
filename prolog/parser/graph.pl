:- encoding(utf8).
:- module(chill_graph, [query_graph/3, goal_literals/2, literal_goal/2, graph_key/3, widely_negated/2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, nth1/3, select/3]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module('../model', [known/3]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module('../words/names', [grounded/2, ungrounded/2]).

/** <module> A query as a tree of variables

The parser builds `graph(Root, Literals)`, in which variables are integers and nothing is nested. A
literal is `Predicate-Variables`, with one of these predicates:

  | `goal(loc([], []))` | One of the domain's, or a comparison. `[]` is a variable; `{}` is one whose constant is written in its place |
  | `const(C)`          | The variable is C. Several on one variable are alternatives |
  | `mark(largest)`     | A superlative, `most` or `fewest` |
  | `aggregate(count)`  | From what is counted, summed or averaged, to the result |
  | `scope(not)`        | From a variable to its copy inside a negation; `scope(or)`, inside an alternative |

    ?- query_graph(answer(A, largest(A, (city(A), \+ capital(A)))), [], Graph).
    Graph = graph(1, [goal(city([]))-[1], scope(not)-[1, 2], goal(capital([]))-[2], mark(largest)-[1]]).

query.pl goes the other way.
*/

%!  query_graph(+Query, +Mentioned:list, -Graph) is nondet.
%
%   Mentioned are the constants that the question names. Of two relations between the same variables
%   one is left out, a different one in each solution. Fails if the query is still no tree.

query_graph(Query, Mentioned, graph(1, Literals)) :-
    copy_term(Query, answer(Root, Goal)),
    var(Root),
    term_variables(Root-Goal, Order),
    once(phrase(literals(Goal, Mentioned, Order, []), Found)),
    numbered(Root-Found),
    list_to_set(Found, Distinct),
    single_edges(Distinct, Literals),
    is_tree([1], Literals, [1]).

%!  goal_literals(+Goal, -Literals) is semidet.
%
%   The meaning of a phrase, written as goals.

goal_literals(Goal0, Literals) :-
    copy_term(Goal0, Goal),
    term_variables(Goal, Order),
    once(phrase(literals(Goal, [], Order, []), Literals)),
    numbered(Literals).

numbered(Term) :-
    term_variables(Term, Variables),
    foldl(next_number, Variables, 0, _).

next_number(Number, Before, Number) :-
    Number is Before + 1.

%   literals(+Goal, +Mentioned, +Order, +Copies)//
%
%   Order has the query's variables, outermost first. Copies maps those that a scope has replaced.

literals(Goal, _, _, _) --> { \+ compound(Goal), !, fail }.
literals((A, B), Mentioned, Order, Copies) --> !,
    literals(A, Mentioned, Order, Copies),
    literals(B, Mentioned, Order, Copies).
literals((A ; B), Mentioned, Order, Copies) --> { constants((A ; B), _) }, !,
    literals((A, B), Mentioned, Order, Copies).
literals((A ; B), Mentioned, Order, Copies) --> !,
    literals(A, Mentioned, Order, Copies),
    { term_variables(B, Variables), foldl(own_copy, Variables, Copies, Apart) },
    scope(or, B, Mentioned, Order, Copies, Apart).
literals(Negation, Mentioned, Order, Copies) --> { Negation = (\+ Goal) ; Negation = not(Goal) }, !,
    scope(not, Goal, Mentioned, Order, Copies, Copies).
literals(const(V, Constant), _, _, Copies) --> { var(V) }, !,
    { copy_of(Copies, V, Variable), grounded(Constant, Ground) },
    [const(Ground)-[Variable]].
literals(Goal, Mentioned, Order, Copies) --> { nested(Goal, Predicate, Arguments, Inner) }, !,
    literals(Inner, Mentioned, Order, Copies),
    foldl(variable(Copies), Arguments, Variables),
    [Predicate-Variables].
literals(Goal, Mentioned, _, Copies) -->
    { compound_name_arguments(Goal, Name, Arguments),
      maplist(hole(Goal, Mentioned), Arguments, Holes, Open),
      append(Open, Places),
      compound_name_arguments(Template, Name, Holes)
    },
    foldl(variable(Copies), Places, Variables),
    [goal(Template)-Variables].

constants(const(V, _), V) :- var(V).
constants((A ; B), V) :- constants(A, V), constants(B, W), V == W.

own_copy(Variable, Copies, [Variable-_|Copies]).

scope(Kind, Goal, Mentioned, Order, Outside, Inside) -->
    { once(( member(Shared, Order), contains_var(Shared, Goal) )),
      copy_of(Outside, Shared, Variable)
    },
    [scope(Kind)-[Variable, Copy]],
    literals(Goal, Mentioned, Order, [Shared-Copy|Inside]).

nested(Goal, aggregate(Name), [V, Result], Inner) :-
    Goal =.. [Name, V, Inner, Result],
    aggregate(Name).
nested(most(_, V, Inner), mark(most), [V], Inner).
nested(fewest(_, V, Inner), mark(fewest), [V], Inner).
nested(Goal, mark(Name), [V], Inner) :-
    Goal =.. [Name, V, Inner],
    var(V),
    compound(Inner),
    contains_var(V, Inner).

aggregate(count).
aggregate(sum).
aggregate(average).

hole(Goal, Mentioned, Argument, Hole, Open) :-
    grounded(Argument, Ground),
    (   ( var(Argument) ; comparison(Goal, _, _) )
    ->  Hole = [], Open = [Argument]
    ;   ( number(Argument) ; memberchk(Ground, Mentioned) )
    ->  Hole = {}, Open = [Argument]
    ;   Hole = Ground, Open = []
    ).

variable(Copies, Argument, Variable) -->
    (   { var(Argument) }
    ->  { copy_of(Copies, Argument, Variable) }
    ;   { grounded(Argument, Ground) },
        [const(Ground)-[Variable]]
    ).

copy_of(Copies, Variable, Copy) :-
    (   member(Original-Copy, Copies),
        Original == Variable
    ->  true
    ;   Copy = Variable
    ).

single_edges(Literals, Single) :-
    append(_, [First|Later], Literals),
    First = _-[A, B],
    member(Second, Later),
    ( Second = _-[A, B] ; Second = _-[B, A] ),
    !,
    member(Dropped, [Second, First]),
    once(select(Dropped, Literals, Fewer)),
    single_edges(Fewer, Single).
single_edges(Literals, Literals).

is_tree([], [], _).
is_tree([Variable|Queue], Literals, Seen) :-
    partition(touches(Variable), Literals, Touching, Others),
    findall(Child, ( member(_-Variables, Touching), once(select(Variable, Variables, Ends)), member(Child, Ends) ),
            Children),
    append(Children, Seen, Reached),
    sort(Reached, Distinct),
    length(Reached, Count),
    length(Distinct, Count),
    append(Children, Queue, Next),
    is_tree(Next, Others, Reached).

touches(Variable, _-Variables) :-
    memberchk(Variable, Variables).

%!  literal_goal(+Literal, -Goal) is det.
%
%   A literal as people read it. Its variables may be any terms.

literal_goal(goal(Template)-Variables, Goal) :-
    !,
    compound_name_arguments(Template, Name, Holes),
    foldl(filled, Holes, Arguments, Variables, []),
    compound_name_arguments(Goal, Name, Arguments).
literal_goal(const(Ground)-[Variable], const(Variable, Constant)) :-
    !,
    ungrounded(Ground, Constant).
literal_goal(Predicate-Variables, Goal) :-
    arg(1, Predicate, Name),
    Goal =.. [Name|Variables].

filled(Hole, Variable, [Variable|Variables], Variables) :-
    ( Hole == [] ; Hole == {} ),
    !.
filled(Ground, Constant, Variables, Variables) :-
    ungrounded(Ground, Constant).

%!  widely_negated(+Graph, -Wide) is det.
%
%   A negated kind takes in the relation that is all else said of it: "has no rivers" is not "has what is no river".

widely_negated(graph(Root, Literals), Wide) :-
    (   select(scope(not)-[Thing, Copy], Literals, Others),
        Thing \== Root,
        memberchk(goal(_)-[Copy], Others),
        partition(touches(Thing), Others, [goal(Relation)-[A, B]], Rest),
        (   A == Thing
        ->  Owner-Ends = B-[Copy, Thing]
        ;   Owner-Ends = A-[Thing, Copy]
        ),
        ( Owner == Root ; member(Predicate-Variables, Rest), memberchk(Owner, Variables), Predicate \== scope(not) )
    ->  append(Rest, [scope(not)-[Owner, Thing], goal(Relation)-Ends], Lifted),
        Wide = graph(Root, Lifted)
    ;   Wide = graph(Root, Literals)
    ).

%!  graph_key(+Model, +Graph, -Key) is det.
%
%   Equal for graphs that differ only in the order of literals and the numbers of variables.

graph_key(Model, Graph, Key) :-
    widely_negated(Graph, graph(Root, Literals)),
    subtree_key(Model, Literals, Root, Key).

subtree_key(Model, Literals, Variable, Key) :-
    partition(touches(Variable), Literals, Touching, Others),
    maplist(branch_key(Model, Variable, Others), Touching, Keys),
    msort(Keys, Key).

branch_key(Model, Variable, Others, Predicate-Variables, branch(Predicate, Place, Keys)) :-
    once(select(Variable, Variables, Children)),
    (   Children = [_],
        known(Model, symmetric(Predicate), _)
    ->  Place = 1
    ;   once(nth1(Place, Variables, Variable))
    ),
    maplist(subtree_key(Model, Others), Children, Keys).
