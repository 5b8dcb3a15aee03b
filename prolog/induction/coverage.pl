:- encoding(utf8).
:- module(chill_coverage, [conditions/5]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which examples each condition holds for

A set of examples is one big integer, with a bit for each. A clause then covers the bitwise *and* of
its conditions, and the search never proves anything again.
*/

%!  conditions(+Module, +Schemas, +Positives, +Negatives, -Families) is det.
%
%   For each schema, the list of its instances that hold for some example, each
%   condition(Examples, is(Schema, Constants)). The positives have the lowest bits.

conditions(Module, Schemas, Positives, Negatives, Families) :-
    append(Positives, Negatives, Examples),
    foldl(numbered, Examples, Numbered, 0, _),
    maplist(family(Module, Positives, Numbered), Schemas, Families).

numbered(Example, Index-Example, Index, Next) :-
    Next is Index + 1.

family(Module, Positives, Numbered, Schema, Family) :-
    Schema = schema(Head, Literals, Constants),
    maplist(goal(Module, Head, Positives), Literals, Goals),
    comma_list(Body, Goals),
    findall(Constants-Index, (member(Index-Head, Numbered), Body), Proofs),
    keysort(Proofs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(condition(Schema), Groups, Family).

%   While the target has no definition, a recursive call is looked up among its examples.
goal(Module, Head, Positives, Literal, Goal) :-
    (   functor(Head, Name, Arity),
        functor(Literal, Name, Arity)
    ->  Goal = (member(Literal, Positives), Literal \== Head)
    ;   Goal = Module:Literal
    ).

condition(Schema, Constants-Indices, condition(Examples, is(Schema, Constants))) :-
    bitset(Indices, Examples).

%   bitset(+AscendingIndices, -Bits) is det.
%
%   Bits gather in a machine word first, since every change to a big integer copies it.

bitset(Indices, Bits) :-
    bitset(Indices, 0, 0, 0, Bits).

bitset([], Base, Word, Bits0, Bits) :-
    Bits is Bits0 \/ Word << Base.
bitset([Index|Indices], Base, Word0, Bits0, Bits) :-
    (   Index - Base < 56
    ->  Word is Word0 \/ 1 << (Index - Base),
        bitset(Indices, Base, Word, Bits0, Bits)
    ;   Bits1 is Bits0 \/ Word0 << Base,
        bitset(Indices, Index, 1, Bits1, Bits)
    ).
