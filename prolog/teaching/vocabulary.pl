:- encoding(utf8).
:- module(chill_vocabulary, []).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, select/4]).
:- use_module('../model', [each_known/3, known/3, learn/3, model/2]).
:- use_module('../parser/lexicon', [literal/2, predicate_text/2]).

/** <module> Adding words and senses to a trained model, without disturbing those that it has

A literal crosses to and from Python as `[PredicateText, Variables]`.
*/

:- public senses/2, unknown/3, absorb/3, liken/4, add/5.

%!  senses(+Handle, -Senses) is det.
%
%   `[Stems, Literals]` for each sense that is more than a guess.

senses(Handle, Senses) :-
    model(Handle, Model),
    findall([Texts, Json],
            (   each_known(Model, senses(Stems), Own),
                member(sense(Literals, Grade), Own),
                Grade > 0,
                maplist(atom_string, Stems, Texts),
                maplist(literal, Json, Literals)
            ),
            Senses).

%!  unknown(+Handle, +Stems, -Unknown:list(string)) is det.

unknown(Handle, Stems, Texts) :-
    model(Handle, Model),
    exclude(has_stem(Model), Stems, Unknown),
    maplist(atom_string, Unknown, Texts).

has_stem(Model, Stem) :-
    known(Model, stem(Stem), _).

%!  liken(+Handle, +New, +Known, -Done) is det.
%
%   Give a new word the weights of a known one. Each is `[Form, Stem]`.

liken(Handle, [Form, Stem], [KnownForm, KnownStem], true) :-
    model(Handle, Model),
    forall(( each_known(Model, weight(Feature), Weight), swapped([KnownForm-Form, KnownStem-Stem], Feature, Own) ),
           fill(Model, weight(Own), Weight)).

% One place at a time, since a predicate may be spelled like the word.
swapped(Swaps, Old, New) :-
    (   atom(Old)
    ->  member(Old-New, Swaps)
    ;   compound(Old),
        Old =.. [Name|Arguments],
        select(Argument, Arguments, Swapped, Others),
        swapped(Swaps, Argument, Swapped),
        New =.. [Name|Others]
    ).

%!  absorb(+Handle, +Other, -Done) is det.
%
%   Take the entries of the model Other that this one lacks.

absorb(Handle, Other, true) :-
    model(Handle, Model),
    model(Other, Source),
    forall(each_known(Source, Key, Value), fill(Model, Key, Value)).

fill(Model, Key, Value) :-
    (   known(Model, Key, _)
    ->  true
    ;   learn(Model, Key, Value)
    ).

%!  add(+Handle, +Senses, +IdleStems, +UnsaidRelations, -Done) is det.
%
%   Each of Senses is `sense(Stems, Phrase, Literals, Grade)`.

add(Handle, Senses, Idle, Relations, true) :-
    model(Handle, Model),
    forall(member(Sense, Senses), add_sense(Model, Sense)),
    forall(member(Stem, Idle), fill(Model, idle(Stem), 1)),
    forall(( member(Text, Relations), predicate_text(Relation, Text) ), fill(Model, bridge(Relation), 1)).

add_sense(Model, sense(Stems, Phrase, Json, Grade)) :-
    maplist(literal, Json, Literals),
    fill(Model, phrase(Stems), Phrase),
    fill(Model, senses(Stems), []),
    known(Model, senses(Stems), Old),
    (   memberchk(sense(Literals, _), Old)
    ->  true
    ;   append(Old, [sense(Literals, Grade)], New),
        learn(Model, senses(Stems), New)
    ).
