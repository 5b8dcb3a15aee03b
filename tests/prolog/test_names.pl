:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../prolog/model').
:- use_module('../../prolog/query/domain').
:- use_module('../../prolog/words/names').
:- use_module('../../prolog/words/parts').

% Names that are short, empty, cased, numbers or run together into each other.
text(Text) :-
    random_member(Text, [a, ab, b, ba, abab, 'Ab', 'A b', 'a_b', 'B.A.', bé, 'BÉBA', '-', 7, '7', ab7, 红河]).

rules("named(spot(Spot, _), Spot) :- spot(Spot, _).
       named(spot(Spot, Land), [Spot, Land]) :- spot(Spot, Land).
       named(spot(Spot, Land), [Land, of, Spot]) :- spot(Spot, Land).
       named(land(Land), Name) :- spot(_, Land), ( nickname(Land, Name) -> true ; Name = Land ).").

% The same random domain, indexed in both ways.
models(Seed, Whole, ByParts) :-
    set_random(seed(Seed)),
    with_output_to(string(Facts),
                   forall(( member(Name-Count, [spot-12, nickname-4]), between(1, Count, _) ),
                          ( text(One), text(Other), format("~q(~q, ~q).~n", [Name, One, Other]) ))),
    rules(Rules),
    load_domain(spots, [], [source(facts, Facts)], [source(rules, Rules)]),
    name_index(spots, [], Index),
    open_model(whole, spots, Index, []),
    trie_new(Parts),
    index_parts(Parts, spots),
    open_model(parts, spots, Parts, []),
    model(whole, Whole),
    model(parts, ByParts).

constants(Model, Key, Constants) :-
    findall(Constant, named(Model, Key, Constant), Found),
    sort(Found, Constants).

:- begin_tests(names).

test(parts_find_what_whole_names_do, [forall(between(1, 20, Seed))]) :-
    models(Seed, Whole, ByParts),
    forall(( domain_name(spots, _, Name) ; between(1, 50, _), text(One), text(Other), member(Name, [One, [One, Other]]) ),
           (   name_key(Name, Key),
               constants(Whole, Key, Expected),
               constants(ByParts, Key, Found),
               assertion(Found == Expected),
               assertion(( Expected == [] ; may_start_name(ByParts, Key) ))
           )).

test(keys, [forall(member(Name-Expected, ['St. Louis'-stlouis, 'ST LOUIS'-stlouis, st_louis-stlouis, 'Zoë'-zoe, 7-'7'])),
            true(Key == Expected)]) :-
    name_key(Name, Key).

:- end_tests(names).
