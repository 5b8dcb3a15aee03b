:- encoding(utf8).
:- module(chill_model,
          [ open_model/4, close_model/1, model/2, model_domain/2, model_names/2, with_names/3,
            known/3, each_known/3, learn/2, learn/3, forget/2, memo/4
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).

/** <module> What a parser has learned

A model is a table of ground `Key-Value` entries, an index of names, and the handle of its domain (or
`none`). Entries are looked up and never called, so no model can run code.

    ?- model(Handle, Model), known(Model, senses([border]), Senses).
*/

:- meta_predicate memo(+, +, ?, 1).
:- dynamic opened/2.

%!  open_model(+Handle, +Domain, +NameIndex, +Entries) is det.

open_model(Handle, Domain, Names, Entries) :-
    trie_new(Table),
    trie_new(Memos),
    Model = model(Table, [Names], Domain, Memos),
    learn(Model, Entries),
    close_model(Handle),
    assertz(opened(Handle, Model)).

%!  close_model(+Handle) is det.

close_model(Handle) :-
    forall(retract(opened(Handle, model(Table, Names, _, Memos))),
           maplist(trie_destroy, [Table, Memos|Names])).

%!  model(+Handle, -Model) is semidet.

model(Handle, Model) :-
    opened(Handle, Model),
    !.

%!  model_domain(+Model, -Domain) is det.
%!  model_names(+Model, -NameIndexes) is det.

model_domain(model(_, _, Domain, _), Domain).

model_names(model(_, Names, _, _), Names).

%!  with_names(+Model, +NameIndex, -Extended) is det.

with_names(model(Table, Names, Domain, Memos), Index, model(Table, [Index|Names], Domain, Memos)).

%!  known(+Model, +Key, ?Value) is semidet.

known(model(Table, _, _, _), Key, Value) :-
    trie_lookup(Table, Key, Value).

%!  each_known(+Model, ?Key, ?Value) is nondet.
%
%   The entries that unify, in standard order.

each_known(model(Table, _, _, _), Key, Value) :-
    findall(Key-Value, trie_gen(Table, Key, Value), Found),
    keysort(Found, Entries),
    member(Key-Value, Entries).

%!  learn(+Model, +Entries) is det.
%!  learn(+Model, +Key, +Value) is det.

learn(model(Table, _, _, _), Entries) :-
    forall(member(Key-Value, Entries), trie_update(Table, Key, Value)).

learn(Model, Key, Value) :-
    learn(Model, [Key-Value]).

%!  forget(+Handle, +Pattern) is det.
%
%   Remove every entry whose key unifies with Pattern. Ask model/2 for the model afresh afterwards.
%   The table is rebuilt, since SWI-Prolog 9.0 may crash on a trie from which keys were deleted.

forget(Handle, Pattern) :-
    retract(opened(Handle, model(Old, Names, Domain, Memos))),
    trie_new(Table),
    forall(( trie_gen(Old, Key, Value), Key \= Pattern ), trie_insert(Table, Key, Value)),
    trie_destroy(Old),
    assertz(opened(Handle, model(Table, Names, Domain, Memos))).

%!  memo(+Model, +Key, ?Value, :Goal) is semidet.
%
%   Value as `call(Goal, Value)` gives it, computed once. For keys of which there are few, and goals that
%   depend only on entries that are settled by the time they are first asked.

memo(model(_, _, _, Memos), Key, Value, Goal) :-
    (   trie_lookup(Memos, Key, Found)
    ->  true
    ;   once(call(Goal, Found)),
        trie_update(Memos, Key, Found)
    ),
    Value = Found.
