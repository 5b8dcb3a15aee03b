:- encoding(utf8).
:- module(chill_sorts,
          [ signature/3, constant_sorts/3, sort_names/3, supported/3, value_sort/2, holds/2, sort_mask/3,
            figure_sorts/2, union/3, variable_sorts/4, column_value/3
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3, same_length/2]).
:- use_module('../model', [each_known/3, known/3, memo/4, model_domain/2]).
:- use_module('../query/domain', [domain_has_facts/1, domain_holds/2, domain_predicate/2, domain_superlative/4]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module(graph, [literal_goal/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which sorts of things each predicate takes

A constant's sort is its functor, or `number`, and a bare atom's is its column. A set of sorts is a bit
mask, and a predicate's signature is a list of alternatives, each with a mask for every variable.
signatures.pl learns them.
*/

%!  signature(+Model, +Predicate, -Signature) is semidet.

signature(Model, const(Constant), [[Mask]]) :-
    !,
    constant_sorts(Model, Constant, Mask).
signature(Model, Predicate, Signature) :-
    memo(Model, signature(Predicate), Signature, predicate_signature(Model, Predicate)).

predicate_signature(Model, Predicate, Signature) :-
    known(Model, signature(Predicate), Signature).
predicate_signature(Model, goal(Comparison), [Numbers, Dates]) :-
    comparison(Comparison, _, _),
    Comparison =.. [_|Holes],
    maplist(repeated(Model, Holes), [number, date], [Numbers, Dates]).
predicate_signature(Model, mark(Name), [[Mask]]) :-
    model_domain(Model, Domain),
    (   Domain \== none,
        domain_superlative(Domain, Name, Measure, _),
        Template =.. [Measure, [], []],
        known(Model, signature(goal(Template)), Signature)
    ->  findall(First, member([First, _], Signature), Firsts),
        maplist(sort_mask(Model), [number, date], Measures),
        append(Measures, Firsts, Masks),
        foldl(union, Masks, 0, Mask)
    ;   any_sort(Model, Mask)
    ).
predicate_signature(Model, aggregate(Name), [[Items, Number]]) :-
    sort_mask(Model, number, Number),
    (   Name == count
    ->  any_sort(Model, Items)
    ;   Items = Number
    ).
predicate_signature(Model, scope(_), Signature) :-
    known(Model, sorts, Sorts),
    findall([Mask, Mask], ( member(Sort, Sorts), sort_mask(Model, Sort, Mask) ), Signature).

repeated(Model, Holes, Sort, Masks) :-
    sort_mask(Model, Sort, Mask),
    same_length(Holes, Masks),
    maplist(=(Mask), Masks).

any_sort(Model, Mask) :-
    known(Model, sorts, Sorts),
    length(Sorts, Count),
    Mask is (1 << Count) - 1.

%!  constant_sorts(+Model, +Constant, -Mask) is semidet.
%
%   Fails for a constant that no predicate takes.

constant_sorts(Model, Constant, Mask) :-
    value_sort(Constant, Sort),
    !,
    sort_mask(Model, Sort, Mask).
constant_sorts(Model, Atom, Mask) :-
    memo(Model, columns, Columns, findall(Column, text_column(Model, Column))),
    findall(Found, atom_column(Model, Columns, Atom, Found), Masks),
    (   Masks == []
    ->  findall(Any, member(column(_, _, Any), Columns), Possible)
    ;   Possible = Masks
    ),
    foldl(union, Possible, 0, Mask),
    Mask =\= 0.

text_column(Model, column(Predicate-Values, Value, Mask)) :-
    known(Model, sorts, Sorts),
    member(column(Number), Sorts),
    sort_mask(Model, column(Number), Mask),
    each_known(Model, signature(Predicate), Signature),
    once(( member(Masks, Signature), nth1(Place, Masks, Own), Own /\ Mask =\= 0 )),
    same_length(Masks, Values),
    nth1(Place, Values, Value).

atom_column(Model, _, Atom, Mask) :-
    known(Model, columns(Atom), Sorts),
    member(Sort, Sorts),
    sort_mask(Model, Sort, Mask).
atom_column(Model, Columns, Atom, Mask) :-
    model_domain(Model, Domain),
    member(column(Literal, Atom, Mask), Columns),
    \+ \+ holds(Domain, Literal).

%!  column_value(+Model, +Sort, -Value:atom) is nondet.

column_value(Model, Sort, Value) :-
    model_domain(Model, Domain),
    text_column(Model, column(Literal, Value, Sort)),
    holds(Domain, Literal),
    atom(Value).

%!  variable_sorts(+Model, +Literals, +Variable, -Mask) is semidet.
%
%   The sorts that each literal, taken alone, allows the variable.

variable_sorts(Model, Literals, Variable, Mask) :-
    findall(Predicate-Place-Anything,
            (   member(Predicate-Variables, Literals),
                nth1(Place, Variables, Variable),
                findall(-1, member(_, Variables), Anything)
            ),
            Places),
    foldl(allowed(Model), Places, -1, Mask),
    Mask =\= 0.

allowed(Model, Predicate-Place-Anything, Mask0, Mask) :-
    signature(Model, Predicate, Signature),
    supported(Signature, Anything, Masks),
    nth1(Place, Masks, Own),
    Mask is Mask0 /\ Own.

%!  sort_names(+Model, +Mask, -Names:atom) is det.

sort_names(Model, Mask, Names) :-
    memo(Model, names(Mask), Names, joined_names(Model, Mask)).

joined_names(Model, Mask, Names) :-
    known(Model, sorts, Sorts),
    findall(Name, ( nth0(Bit, Sorts, Sort), (Mask >> Bit) /\ 1 =:= 1, format(atom(Name), '~w', [Sort]) ), Own),
    (   Own = [_, _, _, _, _|_]
    ->  Names = any
    ;   atomic_list_concat(Own, '|', Names)
    ).

%!  supported(+Signature, +Masks, -Narrowed) is semidet.
%
%   Narrowed keeps of each mask the sorts that some alternative allows with all the others.

supported(Signature, [A, B], [NarrowA, NarrowB]) :-
    !,
    supported_pair(Signature, A, B, 0, 0, NarrowA, NarrowB),
    NarrowA =\= 0.
supported(Signature, Masks, Narrowed) :-
    findall(Common, ( member(Row, Signature), maplist(overlap, Row, Masks, Common) ), [First|Rest]),
    foldl(maplist(union), Rest, First, Narrowed).

supported_pair([], _, _, A, B, A, B).
supported_pair([[RowA, RowB]|Rows], A, B, A0, B0, NarrowA, NarrowB) :-
    (   RowA /\ A =\= 0,
        RowB /\ B =\= 0
    ->  A1 is A0 \/ (RowA /\ A),
        B1 is B0 \/ (RowB /\ B),
        supported_pair(Rows, A, B, A1, B1, NarrowA, NarrowB)
    ;   supported_pair(Rows, A, B, A0, B0, NarrowA, NarrowB)
    ).

overlap(A, B, Common) :-
    Common is A /\ B,
    Common =\= 0.

%!  value_sort(+Value, -Sort) is semidet.
%
%   Fails for a bare atom.

value_sort(Value, Sort) :-
    (   number(Value)
    ->  Sort = number
    ;   compound(Value),
        compound_name_arity(Value, Sort, _)
    ).

%!  holds(+Domain, ?Literal) is nondet.
%
%   The solutions of a literal whose variables are values, if the domain has facts.

holds(Domain, Literal) :-
    Domain \== none,
    domain_has_facts(Domain),
    literal_goal(Literal, Goal),
    functor(Goal, Name, Arity),
    domain_predicate(Domain, Name/Arity),
    domain_holds(Domain, Goal).

%!  sort_mask(+Model, +Sort, -Mask) is semidet.
%!  figure_sorts(+Model, -NumbersAndDates) is det.
%!  union(+Mask, +Other, -Union) is det.

sort_mask(Model, Sort, Mask) :-
    known(Model, sort(Sort), Mask).

figure_sorts(Model, Mask) :-
    sort_mask(Model, number, Number),
    sort_mask(Model, date, Date),
    Mask is Number \/ Date.

union(A, B, Union) :-
    Union is A \/ B.
