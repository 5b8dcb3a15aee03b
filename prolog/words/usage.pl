:- encoding(utf8).
:- module(chill_usage, [usage/3, kinship/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module('../model', [known/3]).
:- use_module(stems, [stem/3]).

/** <module> The words of the language at large, which tell a real word from a slip

They are tens of thousands, and seldom needed. So that a model opens quickly, those that start with the
same two letters are one entry: `usage(co)-' county=52 country=55 '`.
*/

%!  usage(+Model, +Form, -Commonness:integer) is semidet.
%
%   Commonness is ten times the logarithm of the word's uses in a billion words.

usage(Model, Form, Commonness) :-
    sub_atom(Form, 0, 2, _, Start),
    known(Model, usage(Start), Words),
    atomic_list_concat([' ', Form, =], Sought),
    sub_atom(Words, Before, Length, _, Sought),
    !,
    At is Before + Length,
    sub_atom(Words, At, 2, _, Digits),
    atom_number(Digits, Commonness).

%!  kinship(+Model, +Form, -Grade) is det.
%
%   From 0, for a word with no other forms, to 2 if one is about as common as it is. Names seldom have any:
%   "tools" has "tool", and "Canada" none.

kinship(Model, Form, Grade) :-
    (   usage(Model, Form, Own),
        stem(Model, Form, Stem),
        aggregate_all(max(Usage), ( kin(Model, Stem, Kin), Kin \== Form, usage(Model, Kin, Usage) ), Other)
    ->  Grade is max(0, min(2, (Other - Own + 20) // 7))
    ;   Grade = 0
    ).

% Possessives are left out, since names have them too.
kin(Model, Stem, Form) :-
    sub_atom(Stem, 0, 2, _, Start),
    known(Model, usage(Start), Words),
    sub_atom(Stem, 0, _, 1, Root),      % A stemmer may change the last letter.
    atom_concat(' ', Root, Sought),
    sub_atom(Words, Before, _, _, Sought),
    At is Before + 1,
    once(( between(2, 30, Length), End is At + Length, sub_atom(Words, End, 1, _, =) )),
    sub_atom(Words, At, Length, _, Form),
    \+ sub_atom(Form, _, _, _, ''''),
    stem(Model, Form, Stem).
