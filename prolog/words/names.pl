:- encoding(utf8).
:- module(chill_names,
          [name_index/3, index_domain/2, learn_name/3, named/3, may_start_name/2, grounded/2, ungrounded/2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../model', [known/3, learn/3, model_names/2]).
:- use_module('../query/domain', [domain_is_large/1, domain_name/3]).
:- use_module(keys, [index_head/2, key_head/2]).
:- reexport(keys, [name_key/2]).
:- use_module(parts, [index_parts/2, named_by_parts/3]).
:- set_prolog_flag(optimise, true).

/** <module> The index of names, and the constants that they stand for

The index is built from the facts whenever a model is opened: new rows need no retraining.
Names that training taught are entries of the model, with keys of the same kind.
*/

%!  name_index(+Domain, +Names:list(pair), -Index) is det.
%!  index_domain(+Index, +Domain) is det.
%
%   Index the names that Domain holds, and the `Phrase-Constant` pairs.

name_index(Domain, Names, Index) :-
    trie_new(Index),
    forall(member(Name-Constant, Names), index_name(Index, Name, Constant)),
    ( Domain == none -> true ; index_domain(Index, Domain) ).

index_domain(Index, Domain) :-
    (   domain_is_large(Domain)
    ->  index_parts(Index, Domain)
    ;   forall(domain_name(Domain, Constant, Name), index_name(Index, Name, Constant))
    ).

index_name(Index, Name, Open) :-
    name_key(Name, Key),
    grounded(Open, Constant),
    trie_update(Index, name(Key, Constant), true),
    index_head(Key, Index).

%!  learn_name(+Model, +Key, +Constant) is det.

learn_name(Model, Key, Constant) :-
    findall(Namesake, learned_name(Model, Key, Namesake), Namesakes),
    sort([Constant|Namesakes], Constants),
    learn(Model, name(Key), Constants),
    forall(key_head(Key, Head), learn(Model, Head, true)).

learned_name(Model, Key, Constant) :-
    known(Model, name(Key), Constants),
    member(Constant, Constants).

%!  named(+Model, +Key, -Constant) is nondet.

named(Model, Key, Constant) :-
    model_names(Model, Indexes),
    (   member(Index, Indexes),
        (   trie_gen(Index, name(Key, Constant), _)
        ;   named_by_parts(Index, Key, Open),
            grounded(Open, Constant)
        )
    ;   learned_name(Model, Key, Constant)
    ).

%!  may_start_name(+Model, +Start:atom) is semidet.
%
%   Fails only if no key starts so.

may_start_name(Model, Start) :-
    (   key_head(Start, Head)
    ->  model_names(Model, Indexes),
        once(( member(Index, Indexes), trie_lookup(Index, Head, _) ; known(Model, Head, _) ))
    ;   true
    ).

%!  grounded(+Term, -Ground) is det.
%!  ungrounded(+Ground, -Term) is det.
%
%   Ground has `[]` for each variable of Term, as in `cityid(austin, [])`, so that it can be a key.

grounded(Term, Ground) :-
    copy_term(Term, Ground),
    term_variables(Ground, Variables),
    maplist(=([]), Variables).

ungrounded(Ground, Term) :-
    mapsubterms(opened, Ground, Term).

opened([], _).
