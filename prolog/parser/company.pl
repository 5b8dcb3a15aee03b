:- encoding(utf8).
:- module(chill_company, [learn_company/2, likely_meaning/5]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, clumped/2, max_member/2, member/2, nth1/3, reverse/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model', [known/3, learn/2]).
:- use_module(cues, [share/5]).
:- use_module(sorts, [value_sort/2]).
:- set_prolog_flag(optimise, true).

/** <module> The meaning of an unknown word, by the company that it keeps

Between "states" and the name of a state, the examples mostly have a word for `next_to`. The model has
`company(Cue)-[Literals-Count, ...]` for naive Bayes, where `[]` is the meaning of an idle word.
*/

max_guesses(7).
%   An unknown word is not like the idle words that are said more often than this.
max_idle_uses(20).
smoothing(4).

%!  learn_company(+Model, +Examples:list(pair)) is det.
%
%   Examples are `Buffer-Graph`. Each count is one short, so that a word hidden in training is not given
%   away by its own example.

learn_company(Model, Examples) :-
    findall(company(Cue)-Meaning, ( member(Example, Examples), sighting(Model, Example, Cue, Meaning) ), Found),
    msort(Found, Sorted),
    clumped(Sorted, Counts),
    findall(Key-(Meaning-Others), ( member(Key-Meaning-Count, Counts), Count > 1, Others is Count - 1 ), Pairs),
    group_pairs_by_key(Pairs, Entries),
    learn(Model, Entries).

sighting(Model, Buffer-graph(_, Literals), Cue, Meaning) :-
    append(Earlier, [item(_, word(_, Stem, _, []), Options)|Later], Buffer),
    findall(Grade-Own,
            (   member(option(1, meaning(_, _, Own, _), lexicon(Grade)), Options),
                forall(member(Predicate-_, Own), memberchk(Predicate-_, Literals))
            ),
            Senses),
    (   max_member(_-Meaning, Senses)
    ->  true
    ;   known(Model, stem(Stem), Uses),
        max_idle_uses(Most),
        Uses =< Most,
        Meaning = []
    ),
    maplist(arg(2), Earlier, InOrder),
    reverse(InOrder, Before),
    maplist(arg(2), Later, After),
    ( Cue = any ; cue(Model, Before, After, Cue) ).

% The word on each side, and the nearest that has a meaning.
cue(Model, Before, After, Cue) :-
    member(Side-Words, [after-Before, before-After]),
    (   Words = [Word|_]
    ->  token(Word, Token)
    ;   Token = []
    ),
    (   Cue = next(Side, Token)
    ;   once(( member(Telling, Words), is_telling(Model, Telling) )),
        token(Telling, Near),
        Cue = near(Side, Near)
    ).

token(word(_, Stem, _, Mentions), Token) :-
    (   member(_-Constant, Mentions)
    ->  ( value_sort(Constant, Sort) -> Token = name(Sort) ; Token = name([]) )
    ;   Token = Stem
    ).

is_telling(_, word(_, _, _, [_|_])).
is_telling(Model, word(_, Stem, _, _)) :-
    known(Model, senses([Stem]), Senses),
    member(sense([Predicate-_|_], _), Senses),
    \+ known(Model, bridge(Predicate), _).

%!  likely_meaning(+Model, +Before, +After, -Literals, -Grade) is nondet.
%
%   For a word after Before, nearest first. Grade runs from 0, for a long shot, to 4. The model's `guesses`
%   have first the meanings with the most words, which are the likeliest to have one more.

likely_meaning(Model, Before, After, Literals, Grade) :-
    known(Model, guesses, Guesses),
    findall(Counts, ( cue(Model, Before, After, Cue), known(Model, company(Cue), Counts) ), Evidence),
    findall(Odds-Meaning,
            (   (   Meaning-Prior = []-2
                ;   nth1(Rank, Guesses, Meaning),
                    \+ memberchk(scope(_)-_, Meaning),
                    Prior is 1 / (Rank + 3)
                ),
                odds(Model, Evidence, Meaning, Prior, Odds)
            ),
            Found),
    pairs_keys(Found, All),
    sum_list(All, Total),
    sort(1, @>=, Found, Ranked),
    max_guesses(Most),
    limit(Most, ( member(Best-Literals, Ranked), Literals \== [] )),
    Grade is max(0, min(4, 5 + floor(log(Best / Total)))).

odds(_, [], _, Prior, Prior).
odds(Model, [Counts|Evidence], Meaning, Prior, Odds) :-
    known(Model, company(any), Everywhere),
    share(Everywhere, Meaning, 30, 0.03, Usual),
    foldl(weighed(Meaning, Usual), [Counts|Evidence], Prior, Odds).

% The cues say much the same, so each has less than a full vote.
weighed(Meaning, Usual, Counts, Odds0, Odds) :-
    smoothing(Weight),
    share(Counts, Meaning, Weight, Usual, Here),
    Odds is Odds0 * (Here / Usual) ** 0.7.
