:- encoding(utf8).
:- module(chill_signatures, [learn_sorts/2]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model', [learn/2, model_domain/2]).
:- use_module('../query/domain', [domain_predicate/2, domain_sorts/3]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module(sorts, [holds/2, sort_mask/3, union/3, value_sort/2]).
:- set_prolog_flag(optimise, true).

/** <module> Learning the sorts that each predicate takes

Signatures come from the domain's declarations or facts, widened by what the training queries do. Bare
atoms are typed by their column, and columns that the training queries join are one sort.
*/

max_inferences(2_000_000).

%!  learn_sorts(+Model, +Graphs) is det.

learn_sorts(Model, Graphs) :-
    model_domain(Model, Domain),
    findall(Predicate-Arity, predicate(Domain, Graphs, Predicate, Arity), Found),
    sort(Found, Predicates),
    maplist(stated_rows(Domain), Predicates, Stated),
    list_to_assoc(Stated, Rows),
    foldl(column_evidence(Rows), Graphs, Evidence, []),
    term_variables(Stated, Columns),
    foldl(name_column, Columns, 1, _),
    sort(Evidence, Distinct),
    findall(Predicate-Row, stated_row(Stated, Distinct, Predicate, Row), Held),
    findall(Predicate-Row, ( member(Graph, Graphs), used_row(Rows, Graph, Predicate, Row) ), Used, Held),
    sort(Used, All),
    findall(Sort, ( member(_-Row, All), member(Sort, Row) ; graph_sort(Graphs, Sort) ), Seen),
    sort([number, date|Seen], Sorts),
    findall(sort(Sort)-Mask, ( nth0(Bit, Sorts, Sort), Mask is 1 << Bit ), Bits),
    learn(Model, [sorts-Sorts|Bits]),
    group_pairs_by_key(All, Grouped),
    maplist(signature_entry(Model), Grouped, Signatures),
    findall(symmetric(Predicate)-true, ( member(Predicate-2, Predicates), symmetric(Domain, Predicate) ),
            Entries, Signatures),
    findall(Constant-Column, member(Column-atom(Constant), Distinct), Typed),
    keysort(Typed, Sorted),
    group_pairs_by_key(Sorted, ByConstant),
    findall(columns(Constant)-Own, member(Constant-Own, ByConstant), Everything, Entries),
    learn(Model, Everything).

predicate(_, Graphs, goal(Template), Arity) :-
    member(graph(_, Literals), Graphs),
    member(goal(Template)-Variables, Literals),
    \+ comparison(Template, _, _),
    length(Variables, Arity).
predicate(Domain, _, goal(Template), Arity) :-
    Domain \== none,
    domain_predicate(Domain, Name/Arity),
    length(Holes, Arity),
    maplist(=([]), Holes),
    Template =.. [Name|Holes].

graph_sort(Graphs, Sort) :-
    member(graph(_, Literals), Graphs),
    member(const(Constant)-_, Literals),
    value_sort(Constant, Sort).

%   stated_rows(+Domain, +Predicate, -Rows) is det.
%
%   Rows of sorts. Where the domain has bare atoms or says nothing, a variable stands for the column.

stated_rows(Domain, Predicate-Arity, Predicate-Rows) :-
    length(Columns, Arity),
    findall(Row, domain_row(Domain, Predicate, Arity, Row), Found),
    (   Found == []
    ->  Rows = [Columns]
    ;   sort(Found, Sorted),
        maplist(with_columns(Columns), Sorted, Rows)
    ).

domain_row(Domain, goal(Template), Arity, Row) :-
    Domain \== none,
    functor(Template, Name, Arity),
    domain_sorts(Domain, Name/Arity, Row).
domain_row(Domain, Predicate, Arity, Row) :-
    length(Values, Arity),
    trie_new(Rows),
    max_inferences(Limit),
    call_with_inference_limit(
        forall(( holds(Domain, Predicate-Values), maplist(sort_or_text, Values, Sorts) ),
               trie_update(Rows, Sorts, true)),
        Limit, _),
    trie_gen(Rows, Row, _).

sort_or_text(Value, Sort) :-
    (   value_sort(Value, Sort)
    ->  true
    ;   Sort = []
    ).

with_columns(Columns, Sorts, Row) :-
    maplist(sort_or_column, Sorts, Columns, Row).

sort_or_column([], Column, Column) :- !.
sort_or_column(Sort, _, Sort).

name_column(column(Number), Number, Next) :-
    Next is Number + 1.

%   column_evidence(+Rows, +Graph)// is det.
%
%   Unify the columns that share a variable, and list `Column-sort(Sort)` and `Column-atom(Constant)`.

column_evidence(Rows, graph(_, Literals), Evidence, Rest) :-
    length(Literals, Count),
    Size is 3 * Count + 1,
    functor(Columns, columns, Size),
    foldl(literal_evidence(Rows, Columns), Literals, Found, []),
    term_variables(Rows, Named),
    foldl(about_a_column(Named), Found, Evidence, Rest).

literal_evidence(_, Columns, const(Constant)-[Variable]) --> !,
    { arg(Variable, Columns, Column) },
    (   { value_sort(Constant, Sort) }
    ->  [Column-sort(Sort)]
    ;   [Column-atom(Constant)]
    ).
literal_evidence(_, Columns, scope(_)-[Variable, Copy]) --> !,
    { arg(Variable, Columns, Column), arg(Copy, Columns, Column) }.
literal_evidence(Rows, Columns, Predicate-Variables) -->
    { get_assoc(Predicate, Rows, Own) }, !,
    { maplist(maplist(join_column(Columns), Variables), Own) },
    (   { Own = [Row] }
    ->  foldl(stated_sort(Columns), Variables, Row)
    ;   []
    ).
literal_evidence(_, Columns, Predicate-[Variable|_]) -->
    { Predicate = goal(_) ; Predicate = aggregate(sum) ; Predicate = aggregate(average) }, !,
    { arg(Variable, Columns, Column) },
    [Column-sort(number)].
literal_evidence(_, _, _) --> [].

stated_sort(Columns, Variable, Sort) -->
    (   { atom(Sort) }
    ->  { arg(Variable, Columns, Column) },
        [Column-sort(Sort)]
    ;   []
    ).

join_column(Columns, Variable, Sort) :-
    (   var(Sort)
    ->  arg(Variable, Columns, Sort)
    ;   true
    ).

about_a_column(Named, Column-Fact) -->
    (   { member(Other, Named), Other == Column }
    ->  [Column-Fact]
    ;   []
    ).

stated_row(Stated, Evidence, Predicate, Row) :-
    member(Predicate-Rows, Stated),
    member(Columns, Rows),
    maplist(column_sort(Evidence), Columns, Row).

column_sort(Evidence, Column, Sort) :-
    (   member(Column-sort(Sort), Evidence)
    ;   ( memberchk(Column-atom(_), Evidence) -> true ; \+ memberchk(Column-_, Evidence) ),
        Sort = Column
    ).

% A training query may use a predicate on sorts that the facts never pair it with.
used_row(Rows, graph(_, Literals), Predicate, Row) :-
    member(Predicate-Variables, Literals),
    get_assoc(Predicate, Rows, _),
    maplist(evident_sort(Rows, Literals), Variables, Row).

evident_sort(Rows, Literals, Variable, Sort) :-
    (   member(const(Constant)-[Variable], Literals),
        value_sort(Constant, Sort)
    ->  true
    ;   member(Kind-[Variable], Literals),
        get_assoc(Kind, Rows, [[Sort]]),
        atom(Sort)
    ->  true
    ).

% Rows that differ only in their first sort share one alternative.
signature_entry(Model, Predicate-Rows, signature(Predicate)-Signature) :-
    findall(Rest-First, ( member(Row, Rows), maplist(sort_mask(Model), Row, [First|Rest]) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    findall([Mask|Rest], ( member(Rest-Firsts, Grouped), foldl(union, Firsts, 0, Mask) ), Signature).

symmetric(Domain, Predicate) :-
    findall([A, B], limit(200, holds(Domain, Predicate-[A, B])), Sample),
    Sample = [_, _|_],
    aggregate_all(count, ( member([A, B], Sample), \+ holds(Domain, Predicate-[B, A]) ), OneWay),
    length(Sample, Size),
    OneWay * 20 =< Size.
