:- encoding(utf8).
:- module(chill_guesses, [guess/5, is_guess/1, name_with_ending/3, unknown/2]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../model', [each_known/3, known/3, memo/4, model_domain/2]).
:- use_module('../query/domain', [domain_superlative/4]).
:- use_module('../words/names', [named/3]).
:- use_module('../words/sentence', [is_known/2, stem/3]).
:- use_module(company, [likely_meaning/5]).

/** <module> What an unknown word may mean

It may mean what words in its place mostly mean (company.pl), or what a word like it means. It may also
be a new name: see copies.pl.
*/

%!  guess(+Model, +Before, +Words, -Literals, -Evidence) is nondet.
%
%   For the first of Words. Evidence is `guess(Grade)`, a telling `ending`, or `likeness` to a known word or name.
%   A negation is never guessed.

guess(Model, Before, [Word|After], Literals, Evidence) :-
    unknown(Model, Word),
    (   ending_senses(Model, Word, Senses)
    ->  nth1(Rank, Senses, Literals),
        ( Rank =< 2 -> Evidence = ending ; Evidence = guess(3) )
    ;   likely_meaning(Model, Before, After, Literals, Grade),
        Evidence = guess(Grade)
    ).
% A few examples do not show all that a word can mean, unless the domain or a given lexicon says so.
guess(Model, Before, [word(_, Stem, _, [])|After], Literals, guess(Grade)) :-
    known(Model, stem(Stem), Uses),
    Uses =< 3,
    \+ known(Model, settled(Stem), _),
    likely_meaning(Model, Before, After, Literals, Grade),
    Grade >= 3,
    \+ ( Literals = [Relation-_], known(Model, bridge(Relation), _) ),
    \+ ( known(Model, senses([Stem]), Senses), memberchk(sense(Literals, _), Senses) ).
guess(Model, _, [Word|_], Literals, likeness) :-
    unknown(Model, Word),
    setof(Found, alike_sense(Model, Word, Found), Senses),
    member(Literals, Senses).

% Several words end as this one does and mean a superlative, as with -est in English. The commonest come first.
ending_senses(Model, word(Form, _, _, _), Senses) :-
    sub_atom(Form, Before, 3, 0, Ending),
    Before >= 3,
    memo(Model, endings, Endings, findall(Each-Own, bagof(Sense, mark_ending(Model, Each, Sense), Own))),
    memberchk(Ending-Found, Endings),
    Found = [_, _, _|_],
    sort(0, @>=, Found, Ranked),
    pairs_values(Ranked, All),
    list_to_set(All, Senses).

mark_ending(Model, Ending, Uses-Literals) :-
    each_known(Model, senses([Stem]), Senses),
    member(sense(Literals, Grade), Senses),
    Literals = [mark(_)-_],
    Grade >= 2,
    known(Model, stem(Stem), Uses),
    known(Model, phrase([Stem]), Form),
    sub_atom(Form, _, 3, 0, Ending).

% One word holds the other, as a compound or a comparative does, or only their last letters differ. Or it is
% a name with an ending.
alike_sense(Model, word(Form, _, _, _), Literals) :-
    stem(Model, Form, Own),
    memo(Model, telling_stems, Stems, findall(Stem, telling_stem(Model, Stem))),
    member(Stem, Stems),
    (   sub_atom(Own, _, _, _, Stem)
    ;   is_telling(Own),
        sub_atom(Stem, _, _, _, Own)
    ;   sub_atom(Own, 0, _, 1, Root),
        is_telling(Root),
        sub_atom(Stem, 0, _, 1, Root)
    ),
    known(Model, senses([Stem]), Senses),
    member(sense(Sense, Grade), Senses),
    Grade >= 2,
    ( Literals = Sense ; measure_of(Model, Sense, Literals) ).
alike_sense(Model, Word, [const(Constant)-[1]]) :-
    name_with_ending(Model, Word, Constant).

% "Tall" may mean what "tallest" ranks by.
measure_of(Model, [mark(Name)-_], [goal(Template)-[1, 2]]) :-
    model_domain(Model, Domain),
    Domain \== none,
    domain_superlative(Domain, Name, Measure, _),
    Template =.. [Measure, [], []].

%!  name_with_ending(+Model, +Word, -Constant) is nondet.

name_with_ending(Model, word(Form, _, _, _), Constant) :-
    member(Ending, [1, 2]),
    sub_atom(Form, 0, Length, Ending, Key),
    Length > Ending,
    named(Model, Key, Constant).

telling_stem(Model, Stem) :-
    each_known(Model, senses([Stem]), _),
    is_telling(Stem).

is_telling(Text) :-
    atom_length(Text, Length),
    Length >= 4.

%!  is_guess(+Option) is semidet.

is_guess(option(_, _, guess(_))).
is_guess(option(_, _, ending)).
is_guess(option(_, _, likeness)).

%!  unknown(+Model, +Word) is semidet.

unknown(Model, Word) :-
    Word = word(_, _, _, []),
    \+ is_known(Model, Word).
