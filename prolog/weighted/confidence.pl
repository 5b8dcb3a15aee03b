:- encoding(utf8).
:- module(chill_confidence, [confidences/4, evidence/4]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [member/2, min_list/2, sum_list/2]).
:- use_module('../model', [known/3, model_domain/2]).
:- use_module('../parser/doubt', [namesakes/2]).
:- use_module('../query/domain', [domain_sorts/3]).
:- use_module('../query/scopes', [comparison/3]).
:- use_module(outlines, [final_flaw/5, flaw/2, outline/3]).
:- use_module(search, [action_score/4]).
:- use_module(shapes, [familiarity/4]).
:- set_prolog_flag(optimise, true).

/** <module> From scores to the chance of being right

Readings with the same answer pool their share of the softmax. A share only says that a reading beats its
rivals, so a logistic model, fitted on held-out examples, also weighs how well the best one fits at all.
*/

%!  confidences(+Model, +Scorer, +Candidates, -Ranked:list(pair)) is det.
%
%   Ranked has `Confidence-Candidate` for the best candidate of each answer, surest first.

confidences(_, _, [], []) :- !.
confidences(Model, Scorer, Candidates, [Confidence-Best|Others]) :-
    evidence(Scorer, Candidates, [Share-Best|Rivals], Evidence),
    (   Rivals = [Second-Namesake|_],
        maplist(candidate_graph, [Best, Namesake], [Graph, Other]),
        namesakes(Graph, Other)
    ->  Either is Share + Second      % The doubt between them is no doubt about the rest of the reading.
    ;   Either = Share
    ),
    log_odds(Either, Odds),
    Evidence = [Bias, _|Rest],
    known(Model, calibration, Weights),
    foldl(add_product, Weights, [Bias, Odds|Rest], 0, Sum),
    Chance is 1 / (1 + exp(-max(Sum, -30))),
    (   far_fetched(Model, Best)
    ->  Sure is min(Chance, 0.5)
    ;   Sure = Chance
    ),
    Confidence is Sure * Share / Either,
    Scale is min(Sure / Either, (1 - Confidence) / max(1 - Share, 0.1)),
    maplist(scaled(Scale), Rivals, Others).

candidate_graph(candidate(_, _, _, _, _, hypothesis(_, final(Graph, _), _, _)), Graph).

log_odds(Share, Odds) :-
    Odds is log((Share + 0.005) / (1.005 - Share)).

% Held-out examples all have a reading, so they cannot show what is made of a question that has none.
% One sign is an answer that only repeats a number or a lone name, as from "top 5 cities".
far_fetched(_, candidate(_, _, _, _, _, hypothesis(_, final(graph(Root, Literals), _), _, _))) :-
    member(const(Constant)-[Root], Literals),
    ( number(Constant) ; Literals = [_] ),
    !.
% So is one figure of a named thing, under a condition: "how many people over 65 live in Arizona".
far_fetched(_, candidate(_, _, _, _, _, hypothesis(_, final(graph(Root, Literals), _), _, _))) :-
    member(goal(Comparison)-[Root|_], Literals),
    comparison(Comparison, _, _),
    member(goal(Measure)-[Thing, Root], Literals),
    Measure \== Comparison,
    memberchk(const(_)-[Thing], Literals),
    !.
% So is a flaw that no example has. A reading keeps one only when its words leave it no choice.
far_fetched(_, candidate(_, _, _, _, Factors, _)) :-
    memberchk(flaw(contradiction), Factors),
    !.
far_fetched(Model, candidate(_, _, Answer, _, _, hypothesis(_, final(graph(Root, _), State), _, _))) :-
    arg(2, State, Stack),
    member(variable(Number, _, Unsorted, _), Stack),
    Number \== Root,
    msort(Unsorted, Roles),
    outline(Model, Roles, Outline),
    (   final_flaw(Model, Roles, Outline, inner, Flaw),
        memberchk(Flaw, [uncountable, loose_end])
    ;   Answer == [],
        flaw(Outline, beyond_name)
    ),
    familiarity(Model, [], roles(Roles), 0),
    !.
% Another is a thing that no word names, bridged as in no example: "the area of [what contains] Houston".
% Declared sorts are exempt, since examples cannot show every join of a schema.
far_fetched(Model, candidate(_, _, _, _, _, hypothesis(_, final(graph(_, Literals), State), _, Steps))) :-
    arg(2, State, Stack),
    member(variable(Number, _, Unsorted, _), Stack),
    \+ memberchk(_-[Number], Literals),
    member(_-introduce(_, Links), Steps),
    member(link(_, _, bridge(_, _, New, Old)), Links),
    ( memberchk(New, Unsorted) ; memberchk(Old, Unsorted) ),
    msort(Unsorted, Roles),
    familiarity(Model, [], roles(Roles), 0),
    model_domain(Model, Domain),
    \+ domain_sorts(Domain, _, _),
    !.

add_product(Weight, Value, Sum0, Sum) :-
    Sum is Sum0 + Weight * Value.

scaled(Scale, Share-Candidate, Confidence-Candidate) :-
    Confidence is Share * Scale.

%!  evidence(+Scorer, +Candidates, -Pooled, -Evidence:list(number)) is det.
%
%   Pooled has `Share-Candidate`, and Evidence describes the first of them.

evidence(Scorer, Candidates, Pooled, [1, Odds, Weakest, Empty, Words]) :-
    Candidates = [candidate(Top, _, _, _, _, _)|_],
    maplist(odds(Top), Candidates, Weighted),
    maplist(arg(1), Weighted, Masses),
    sum_list(Masses, Total),
    pooled(Weighted, Total, Unsorted),
    sort(1, @>=, Unsorted, Pooled),
    Pooled = [Share-candidate(_, _, Answer, _, _, hypothesis(_, _, _, Steps))|_],
    log_odds(Share, Odds),
    findall(Score, ( member(State-Action, Steps), action_score(Scorer, State, Action, Score) ), Scores),
    min_list([0|Scores], Lowest),
    Weakest is Lowest / 1000,
    (   memberchk(Answer, [[], [0]])
    ->  Empty = 1
    ;   Empty = 0
    ),
    length(Steps, Count),
    Words is log(Count / 8).

odds(Top, Candidate, Mass-Candidate) :-
    arg(1, Candidate, Score),
    Mass is exp(max(Score - Top, -30000) / 1000).

pooled([], _, []).
pooled([Mass-Candidate|Weighted], Total, [Share-Candidate|Pooled]) :-
    arg(3, Candidate, Answer),
    partition(same_answer(Answer), Weighted, Same, Others),
    maplist(arg(1), Same, Masses),
    sum_list([Mass|Masses], Sum),
    Share is Sum / Total,
    pooled(Others, Total, Pooled).

% That two queries find nothing does not make them alike.
same_answer(Answer, _-Candidate) :-
    Answer = [_|_],
    arg(3, Candidate, Other),
    Other == Answer.
