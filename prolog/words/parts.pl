:- encoding(utf8).
:- module(chill_parts, [index_parts/2, named_by_parts/3]).
:- autoload(library(solution_sequences), [distinct/2]).
:- use_module('../query/domain', [domain_name/3]).
:- use_module(keys, [index_head/2, name_key/2]).
:- set_prolog_flag(optimise, true).

/** <module> The names of a large domain, found without a second copy of its facts

Only the texts of which names are made are indexed: `austin` and `texas`, not `[austin, texas]` or its city.
To look a key up, it is cut into such texts, and the domain is asked what they name. The index holds
  - `domain-Domain`;
  - `part(Text)-Length`, the length of the text's key, and `spelt(Key, Text)` if the two differ;
  - `parts(Count)` for each length of the names that are lists.
*/

%!  index_parts(+Index, +Domain) is det.

index_parts(Index, Domain) :-
    trie_update(Index, domain, Domain),
    forall(domain_name(Domain, _, Name), add_name(Name, Index)).

add_name([First|Rest], Index) :-
    !,
    add_part(First, Index, Length),
    add_parts(Rest, Index, 1, Count),
    trie_update(Index, parts(Count), true),
    (   Length < 4  % The head of the key reaches into the next part.
    ->  name_key([First|Rest], Key),
        index_head(Key, Index)
    ;   true
    ).
add_name(Text, Index) :-
    add_part(Text, Index, _).

add_parts([], _, Count, Count).
add_parts([Text|Texts], Index, Before, Count) :-
    add_part(Text, Index, _),
    Next is Before + 1,
    add_parts(Texts, Index, Next, Count).

add_part(Text, Index, Length) :-
    (   trie_lookup(Index, part(Text), Length)
    ->  true
    ;   name_key(Text, Key),
        atom_length(Key, Length),
        trie_insert(Index, part(Text), Length),
        ( Key == Text -> true ; trie_insert(Index, spelt(Key, Text), true) ),
        index_head(Key, Index)
    ).

%!  named_by_parts(+Index, +Key, -Constant) is nondet.
%
%   Constant may have variables, and may come more than once.

named_by_parts(Index, Key, Constant) :-
    trie_lookup(Index, domain, Domain),
    (   part(Index, Key, Name)
    ;   trie_gen(Index, parts(Count), _),
        parts(Count, Index, Key, Name)
    ),
    distinct(Constant, domain_name(Domain, Constant, Name)),
    is_own_name(Domain, Constant, Name).

parts(1, Index, Key, [Text]) :-
    !,
    part(Index, Key, Text).
parts(Count, Index, Key, [Text|Texts]) :-
    atom_concat(Start, Rest, Key),
    part(Index, Start, Text),
    Left is Count - 1,
    parts(Left, Index, Rest, Texts).

part(Index, Key, Key) :-
    trie_lookup(Index, part(Key), _),
    name_key(Key, Key).
part(Index, Key, Text) :-
    trie_gen(Index, spelt(Key, Text), _).

% A rule with a condition may accept a name that it would never give.
is_own_name(Domain, Constant, Name) :-
    \+ \+ ( domain_name(Domain, Constant, Own), Own == Name ).
