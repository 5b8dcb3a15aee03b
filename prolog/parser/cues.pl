:- encoding(utf8).
:- module(chill_cues, [learn_cues/3, likely_sort/4, is_usual_in/3, name_company/4, share/5]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [clumped/2, last/2, member/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_values/2]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../model', [known/3, learn/2]).
:- use_module('../words/tokens', [tokens/2]).
:- use_module('../words/usage', [kinship/3]).
:- use_module(sorts, [column_value/3]).

/** <module> The sort of a new name, by naive Bayes

A cue is a word inside a name or beside it. The model has `cue(Cue)-[Sort-Count, ...]`, in which each name counts
once: a new name is like the rare ones, however often the others are said. `beside_names(Cue)` counts every use.
*/

max_values(2000).
least_chance(0.04).
smoothing(2).

%!  learn_cues(+Model, +Copies, +Uses) is det.
%
%   From the `Sort-Name` of the examples, and from the words of the values in the facts.

learn_cues(Model, Copies, Uses) :-
    findall(value(Sort, Value, Forms), value_forms(Model, Copies, Sort, Value, Forms), Values),
    findall(Cue-Sort-Name, seen(Values, Uses, Cue, Sort, Name), Found),
    sort(Found, Distinct),
    pairs_keys(Distinct, Sightings),
    clumped(Sightings, Counts),
    findall(cue(Cue)-(Sort-Count), member(Cue-Sort-Count, Counts), Pairs),
    group_pairs_by_key(Pairs, Entries),
    findall(beside_names(Cue), ( member(_-name(Span, _, _), Uses), next_cue(Span, Cue) ), Beside),
    msort(Beside, Sorted),
    clumped(Sorted, Company),
    maplist(learn(Model), [Entries, Company]),
    learn_kinds_of_word(Model, Values, Uses).

% Places and firms tend to have proper names, and trades and fields common nouns.
learn_kinds_of_word(Model, Values, Uses) :-
    findall(Sort-Forms,
            (   member(Sort-name(span(_, Words, _), _, _), Uses),
                maplist(arg(1), Words, Forms)
            ;   member(value(Sort, _, Forms), Values)
            ),
            Found),
    sort(Found, Names),
    findall(Grade-Sort, ( member(Sort-Forms, Names), last(Forms, Head), kinship(Model, Head, Grade) ), Graded),
    msort(Graded, Sorted),
    clumped(Sorted, Counts),
    learn(Model, [kinships-Counts]).

seen(_, Uses, Cue, Sort, Constant) :-
    member(Sort-name(Span, Constant, _), Uses),
    ( Cue = any ; cue(Span, Cue) ).
seen(Values, _, Cue, Sort, Value) :-
    member(value(Sort, Value, Forms), Values),
    inner_cue(Forms, Cue).

value_forms(Model, Copies, Sort, Value, Forms) :-
    distinct(Sort, member(Sort-_, Copies)),
    max_values(Most),
    limit(Most, distinct(Value, column_value(Model, Sort, Value))),
    tokens(Value, Tokens),
    maplist(arg(1), Tokens, Forms).

cue(span(_, Words, _), Cue) :-
    maplist(arg(1), Words, Forms),
    inner_cue(Forms, Cue).
cue(span([_, word(_, Stem, _, [])|_], _, _), soon_after(Stem)).
cue(Span, Cue) :-
    next_cue(Span, Cue).

next_cue(span([word(_, Stem, _, [])|_], _, _), after(Stem)).
next_cue(span(_, _, [word(_, Stem, _, [])|_]), before(Stem)).

inner_cue(Forms, word(Form)) :-
    member(Form, Forms).
inner_cue(Forms, head(Form)) :-
    Forms = [_, _|_],
    last(Forms, Form).

%!  is_usual_in(+Model, +Word, +Sort) is semidet.

is_usual_in(Model, word(Form, _, _, _), Sort) :-
    known(Model, cue(word(Form)), Counts),
    memberchk(Sort-Count, Counts),
    Count > 1.

%!  name_company(+Model, +Side, +Stem, -Grade) is semidet.
%
%   How often a name stands `after` or `before` a known word, from 0 for hardly ever to 3.

name_company(Model, Side, Stem, Grade) :-
    known(Model, stem(Stem), Uses),
    Cue =.. [Side, Stem],
    (   known(Model, beside_names(Cue), Count)
    ->  true
    ;   Count = 0
    ),
    Grade is max(0, min(3, 4 + floor(log((Count + 0.3) / (Uses + 1)) / log(2)))).

%!  likely_sort(+Model, +Span, -Sort, -Grade) is nondet.
%
%   Grade runs from 0, for a long shot, to 4.

likely_sort(Model, Span, Sort, Grade) :-
    known(Model, copies, Copies),
    findall(Counts, ( cue(Span, Cue), known(Model, cue(Cue), Counts), \+ gives_away(Span, Cue, Counts) ), Evidence),
    Span = span(_, Words, _),
    last(Words, word(Head, _, _, _)),
    kinship(Model, Head, Kin),
    findall(Each-Odds,
            (   distinct(Each, member(Each-_, Copies)),
                odds(Model, Evidence, Each, ByCues),
                kin_chance(Model, Kin, Each, Fit),
                Odds is ByCues * Fit
            ),
            Sorts),
    pairs_values(Sorts, All),
    sum_list(All, Total),
    member(Sort-Odds, Sorts),
    Chance is Odds / Total,
    least_chance(Least),
    Chance >= Least,
    Grade is min(4, truncate(log(Chance / Least) / log(2))).

% A word that training hides must not be known by the very name that it is hidden in.
gives_away(span(_, Words, _), Cue, Counts) :-
    ( Cue = word(Form) ; Cue = head(Form) ),
    memberchk(word(Form, ?, _, _), Words),
    pairs_values(Counts, All),
    sum_list(All, Names),
    Names =< 2.

% The share of the sort's names that end in such a word.
kin_chance(Model, Kin, Sort, Chance) :-
    (   known(Model, kinships, Counts)
    ->  aggregate_all(sum(Count), member(Kin-Sort-Count, Counts), Alike),
        aggregate_all(sum(Count), member(_-Sort-Count, Counts), All),
        Chance is (Alike + 1) / (All + 3)
    ;   Chance = 1
    ).

odds(Model, Evidence, Sort, Odds) :-
    (   known(Model, cue(any), Names)
    ->  smoothing(Weight),
        share(Names, Sort, Weight, 0, Prior)
    ;   Prior = 1
    ),
    foldl(weighed(Sort, Prior), Evidence, Prior, Odds).

weighed(Sort, Prior, Counts, Odds0, Odds) :-
    smoothing(Weight),
    share(Counts, Sort, Weight, Prior, Share),
    Odds is Odds0 * Share / Prior.

%!  share(+Counts:list(pair), +Key, +Weight, +Prior, -Share) is det.
%
%   Key's share of the counts, drawn to Prior as by Weight more sightings.

share(Counts, Key, Weight, Prior, Share) :-
    pairs_values(Counts, All),
    sum_list(All, Total),
    (   memberchk(Key-Count, Counts)
    ->  true
    ;   Count = 0
    ),
    Share is (Count + Weight * Prior) / (Total + Weight).
