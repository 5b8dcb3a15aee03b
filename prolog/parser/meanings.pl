:- encoding(utf8).
:- module(chill_meanings,
          [buffer/3, name_covers/3, refined/3, meaning/3, role/4, literal_role/5, role_class/3, sort_role/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, max_list/2, member/2, nth1/3, nth1/4, numlist/3]).
:- use_module('../model', [known/3, memo/4]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module(copies, [copy/7]).
:- use_module(guesses, [guess/5]).
:- use_module(rankings, [with_ranked_sorts/3]).
:- use_module(sorts, [constant_sorts/3, signature/3, sort_names/3, variable_sorts/4]).

/** <module> What each word of a sentence may mean

The parser's buffer has an `item(Index, Word, Options)` for each word. An option is
`option(Length, Meaning, Evidence)`: the next Length words may mean Meaning. Evidence is `name`,
`lexicon(Grade)`, where Grade runs from 0 (seldom) to 4 (the phrase always means this), or for unknown words
`guess(Grade)`, `ending`, `likeness` (guesses.pl) or `copy(Grade)` (copies.pl).

A meaning is `meaning(Name, Class, Literals, Slots)`. Its variables are numbered from 1, and each has a
`slot(Number, Sorts, Role, Roles)`: Roles names the argument places that it fills, such as `loc.2`, and
Role all of them at once. A constant's name and role are its sort, so that all names of a sort parse alike.
*/

max_phrase_length(4).

%!  buffer(+Model, +Words, -Buffer) is det.

buffer(Model, Words, Buffer) :-
    items(Words, [], 1, 1, Model, Buffer).

items([], _, _, _, _, []).
items([Word|Words], Before, Index, Named0, Model, [Item|Items]) :-
    arg(4, Word, Mentions),
    foldl(name_end(Index), Mentions, Named0, Named),
    findall(Option,
            ( option(Model, [Word|Words], Option) ; Index >= Named, guessed(Model, Before, [Word|Words], Option) ),
            Options),
    refined(Model, item(Index, Word, Options), Item),
    Next is Index + 1,
    items(Words, [Word|Before], Next, Named, Model, Items).

name_end(Index, Length-_, End0, End) :-
    End is max(End0, Index + Length).

guessed(Model, Before, Words, option(1, Meaning, Evidence)) :-
    guess(Model, Before, Words, Literals, Evidence),
    (   Literals = [const(Constant)-_]
    ->  name_meaning(Model, Constant, Meaning)
    ;   meaning(Model, Literals, Meaning)
    ).
% A question that names nothing may still ask for its implied kind: "show me everything".
guessed(Model, Before, [Last], option(1, Meaning, guess(3))) :-
    known(Model, implied_kinds, [Kind]),
    \+ member(word(_, _, _, [_|_]), [Last|Before]),
    meaning(Model, [Kind-[1]], Meaning).
guessed(Model, Before, Words, option(Length, Meaning, copy(Grade))) :-
    copy(Model, Before, Words, Length, Constant, Sort, Grade),
    constant_meaning(Model, Constant, Sort, Meaning).

option(Model, [word(_, _, _, Mentions)|_], option(Length, Meaning, name)) :-
    member(Length-Constant, Mentions),
    name_meaning(Model, Constant, Meaning).
option(Model, Words, option(Length, Meaning, lexicon(Grade))) :-
    max_phrase_length(Longest),
    between(1, Longest, Length),
    length(Start, Length),
    append(Start, _, Words),
    maplist(arg(2), Start, Phrase),
    known(Model, senses(Phrase), Senses),
    member(sense(Literals, Grade), Senses),
    \+ ( Literals = [const(Constant)-_], Words = [word(_, _, _, Mentions)|_], memberchk(Length-Constant, Mentions) ),
    meaning(Model, Literals, Meaning).
% A superlative of a count is `most` or `fewest`: "the greatest number of rivers".
option(Model, [First, Second|_], option(2, Meaning, lexicon(3))) :-
    has_sense(Model, Second, aggregate(count)),
    member(Plain-Counting, [largest-most, smallest-fewest]),
    has_sense(Model, First, mark(Plain)),
    meaning(Model, [mark(Counting)-[1]], Meaning).

has_sense(Model, word(_, Stem, _, _), Predicate) :-
    known(Model, senses([Stem]), Senses),
    memberchk(sense([Predicate-_], _), Senses).

% A value that several columns hold is a namesake in each.
name_meaning(Model, Constant, Meaning) :-
    constant_sorts(Model, Constant, Sorts),
    (   known(Model, one_sort_a_name, _)
    ->  Highest is msb(Sorts),
        between(0, Highest, Bit),
        Sort is Sorts /\ (1 << Bit),
        Sort =\= 0
    ;   Sort = Sorts
    ),
    constant_meaning(Model, Constant, Sort, Meaning).

constant_meaning(Model, Constant, Sort, meaning(Name, const, [const(Constant)-[1]], [slot(1, Sort, Name, [Name])])) :-
    sort_role(Model, Sort, Name).

%!  name_covers(+Buffer, ?Start, ?Index) is nondet.
%
%   A name that starts at Start has the word at Index in it.

name_covers(Buffer, Start, Index) :-
    member(item(Start, word(_, _, _, Mentions), _), Buffer),
    member(Length-_, Mentions),
    Last is Start + Length - 1,
    between(Start, Last, Index).

%!  refined(+Model, +Item, -Refined) is det.
%
%   Apply what is learned only once the examples have buffers.

refined(Model, Item, Refined) :-
    with_ranked_sorts(Model, Item, Narrowed),
    with_owners(Model, Narrowed, Refined).

% Let each name also mean the things that have it, by the relations that training saw used so.
with_owners(Model, item(Index, Word, Options), item(Index, Word, All)) :-
    findall(option(Length, Meaning, Evidence),
            (   known(Model, owners, Owners),
                member(option(Length, Name, Evidence), Options),
                Name = meaning(_, const, _, _),
                member(Relation-Place, Owners),
                nth1(Place, Ends, 2, [1]),
                meaning(Model, [Relation-Ends], Link),
                owned(Link, Name, Meaning)
            ),
            Owned),
    list_to_set(Owned, Distinct),
    append(Options, Distinct, All).

owned(meaning(Relation, Kind, [Link], [Owner, slot(2, Taken, End, _)]),
      meaning(Named, const, [Constant-_], [slot(_, Own, _, _)]),
      meaning(Name, Class, [Link, Constant-[2]], [Owner, slot(2, Sorts, Role, Roles)])) :-
    Sorts is Taken /\ Own,
    Sorts =\= 0,
    sort([End, Named], Roles),
    maplist(joined, [[Relation, Named], [Kind, const], Roles], [Name, Class, Role]).

joined(Parts, Whole) :-
    atomic_list_concat(Parts, +, Whole).

%!  meaning(+Model, +Literals, -Meaning) is semidet.
%
%   Fails if the sorts of Literals do not fit together.

meaning(Model, Literals, Meaning) :-
    memo(Model, meaning(Literals), Meaning, built_meaning(Model, Literals)).

built_meaning(Model, Literals, meaning(Name, Class, Literals, Slots)) :-
    maplist(literal_name(Model), Literals, Names),
    joined(Names, Name),
    maplist(class, Literals, Classes),
    joined(Classes, Class),
    findall(Variable, ( member(_-Variables, Literals), member(Variable, Variables) ), All),
    max_list(All, Count),
    numlist(1, Count, Numbers),
    maplist(slot(Model, Literals), Numbers, Slots).

slot(Model, Literals, Number, slot(Number, Sorts, Role, Roles)) :-
    variable_sorts(Model, Literals, Number, Sorts),
    findall(Own,
            ( member(Literal, Literals), Literal = _-Variables, nth1(Place, Variables, Number),
              literal_role(Model, Literal, Place, Own)
            ),
            Unsorted),
    sort(Unsorted, Roles),
    joined(Roles, Role).

%!  literal_role(+Model, +Literals, +Literal, +Place, -Role:atom) is semidet.
%
%   The role of a variable in one of a query's Literals, which may settle a constant's sort.

literal_role(Model, Literals, const(_)-[Variable], _, Role) :-
    variable_sorts(Model, Literals, Variable, Sorts),
    !,
    sort_role(Model, Sorts, Role).
literal_role(Model, _, Literal, Place, Role) :-
    literal_role(Model, Literal, Place, Role).

literal_role(Model, Predicate-Variables, Place, Role) :-
    (   Variables = [_]
    ->  literal_name(Model, Predicate-_, Role),
        memo(Model, class(Role), _, class(Predicate-Variables))
    ;   role(Model, Predicate, Place, Role)
    ).

%!  role(+Model, +Relation, +Place, -Role:atom) is det.
%
%   Both ends of a symmetric relation have one role.

role(Model, Predicate, Place, Role) :-
    literal_name(Model, Predicate-_, Name),
    (   known(Model, symmetric(Predicate), _)
    ->  atom_concat(Name, '.1', Role)
    ;   atomic_list_concat([Name, '.', Place], Role)
    ),
    memo(Model, class(Role), _, end_class(Predicate, Place)).

end_class(Predicate, Place, Class) :-
    class(Predicate-[_, _], Own),
    atomic_list_concat([Own, '.', Place], Class).

%!  role_class(+Model, +Role, -Class:atom) is det.
%
%   What Role has in common with those of similar predicates, such as `kind` or `relation.2`.

role_class(Model, Role, Class) :-
    memo(Model, class(Role), Class, =(Role)).

literal_name(Model, const(Constant)-_, Name) :-
    !,
    signature(Model, const(Constant), [[Mask]]),
    sort_role(Model, Mask, Name).
literal_name(_, goal(Template)-_, Name) :-
    !,
    functor(Template, Functor, Arity),
    (   Arity =:= 1
    ->  Name = Functor
    ;   atomic_list_concat([Functor, /, Arity], Name)
    ).
literal_name(_, Predicate-_, Name) :-
    arg(1, Predicate, Name).

sort_role(Model, Mask, Name) :-
    sort_names(Model, Mask, Sorts),
    atomic_list_concat([<, Sorts, >], Name),
    memo(Model, class(Name), _, =(const)).

class(goal(Template)-Variables, Class) :-
    !,
    (   comparison(Template, _, _)
    ->  Class = comparison
    ;   Variables = [_]
    ->  Class = kind
    ;   Class = relation
    ).
class(Predicate-_, Class) :-
    functor(Predicate, Class, _).
