:- encoding(utf8).
:- module(chill_keys, [name_key/2, key_head/2, index_head/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(characters, [folded/2]).
:- use_module(tokens, [tokens/2]).

/** <module> The keys under which names are found

A name's key is its tokens run together, so "St. Louis", "st louis" and "St-Louis" are one name.
*/

%!  name_key(+Name, -Key) is det.
%
%   Name is text, or a list of texts that are said in a row.

name_key(Parts, Key) :-
    is_list(Parts),
    !,
    maplist(name_key, Parts, Keys),
    atomic_list_concat(Keys, Key).
name_key(Name, Key) :-
    (   atom(Name), holds_only(Name, "abcdefghijklmnopqrstuvwxyz0123456789")
    ->  Key = Name
    ;   ( string_lower(Name, Folded) ; folded(Name, Folded) ),
        holds_only(Folded, "abcdefghijklmnopqrstuvwxyz0123456789 _")  % No need to tokenise.
    ->  split_string(Folded, " _", "", Forms),
        atomic_list_concat(Forms, Key)
    ;   tokens(Name, Tokens),
        maplist(arg(1), Tokens, Forms),
        atomic_list_concat(Forms, Key)
    ).

holds_only(Text, Characters) :-
    split_string(Text, "", Characters, [""]).

%!  key_head(+Key, -Entry) is semidet.
%
%   The entry of an index which says that some key starts as this one does. Short keys have none.

key_head(Key, name_head(Head)) :-
    sub_atom(Key, 0, 4, _, Head).

%!  index_head(+Key, +Index) is det.

index_head(Key, Index) :-
    ( key_head(Key, Head) -> trie_update(Index, Head, true) ; true ).
