:- encoding(utf8).
:- module(chill_rarity, [rarity/3, everydayness/2]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../words/usage', [kinship/3, usage/3]).

/** <module> What the language at large says of an unknown word

The commonest words are seldom names or predicates, and a word that has other forms is seldom a name.
*/

%!  rarity(+Model, +Form, -Rarity) is det.
%
%   Rarity is `rarity(Band, Kin, Usage)`. Band is a coarser Usage; for that and Kin, see words/usage.pl.

rarity(Model, Form, rarity(Band, Kin, Usage)) :-
    (   usage(Model, Form, Usage)
    ->  Band is Usage // 7,
        kinship(Model, Form, Kin)
    ;   atom_length(Form, Letters),
        Letters < 3
    ->  Band-Kin-Usage = 8-0-short      % The word lists leave out the shortest words, which are mostly common.
    ;   Band-Kin-Usage = unlisted-0-0
    ).

%!  everydayness(+Rarities, -Grade) is det.
%
%   From 0 to 4: how much commoner the rarest word of a phrase is than all but a few names.

everydayness(Rarities, Grade) :-
    (   aggregate_all(min(Usage), ( member(rarity(_, _, Usage), Rarities), Usage \== short ), Rarest)
    ->  Grade is max(0, min(4, Rarest - 52))
    ;   Grade = 0
    ).
