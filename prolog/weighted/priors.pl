:- encoding(utf8).
:- module(chill_priors, [prior/2, firm/1, is_broad/1]).
:- use_module(library(lists), [member/2]).

/** <module> The weights that training starts from, and is drawn back to

They hold in any language and domain, and decide where the examples say nothing.
*/

%!  prior(?Feature, ?Thousandths) is nondet.

prior(skip_idle(false), -8000).
% A number can be forced into almost any query, as in "the 3 largest cities". Passing it over declines the question.
prior(skip(Token), 5500) :-
    between(1, 12, Digits),
    atom_concat('<number>', Digits, Token).
prior(Feature, Weight) :-
    firm(Feature),
    (   memberchk(Feature, [usual(0), join_usual(0)])
    ->  Weight = -1000
    ;   Weight = 0
    ).
prior(flaw(Flaw), -3500) :-
    member(Flaw, [beyond_name, twice(mark), twice(counting), twice(measure), loose_end, contradiction,
                  uncountable, redundant]).
prior(flaw(named_answer), -5500).
prior(flaw(nameless), -1500).
% Languages ask for a thing first or last, and seldom in the middle.
prior(focus(2, 2), -2500).
prior(focus(2, 1), -1000).
prior(focus(1, 2), -1000).
prior(lost_grade(Grade), Weight) :-
    between(1, 5, Grade),
    Weight is -1000 * Grade.
% A thing with many conditions on it has some pair of them that is new, without being odd.
prior(join_usual_hub(0), 600).
prior(usual_hub(0), 600).
prior(name_usual(Grade), Weight) :-
    between(0, 3, Grade),
    Weight is 1000 * (Grade - 3).
% Of unknown words, the rare ones tend to be names, and the common ones to mean nothing.
prior(evidence(likeness, 1), 3200).
prior(evidence(ending, 1), 3000).
prior(guess_grade(Grade), Weight) :-
    between(0, 4, Grade),
    Weight is 900 * (Grade - 4).
prior(evidence(copy, 2), 1500).
prior(evidence(copy, 3), 1500).
prior(copy_grade(Grade), Weight) :-
    between(0, 4, Grade),
    Weight is 700 * (Grade - 3).
prior(common(copy, Band), Weight) :-
    between(6, 11, Band),
    Weight is 2000 * (5 - Band).
prior(common(copy, Band), 1500) :-
    member(Band, [unlisted, 3, 4, 5]).
prior(copy_cut, -2300).
prior(copy_company(Side, Grade), Weight) :-
    member(Side-Step, [after-900, before-500]),
    between(0, 3, Grade),
    Weight is Step * (Grade - 2).
prior(copy_everyday(Grade), Weight) :-
    between(1, 4, Grade),
    Weight is -1500 * Grade.
prior(copy_kin(0, 1), 1500).
prior(copy_kin(2, 1), -1500).
prior(copy_case_size(upper, 1), -3000).
prior(common(guess, Band), -1500) :-
    between(7, 11, Band).
prior(guessed_result(Size), -1500) :-
    member(Size, [none, zero]).
% What is compared comes before what it is compared with.
prior(order(1), 1000).
prior(order(2), -1000).
prior(guess_known, -4200).
prior(moved_mark(before), -1500).
prior(moved_mark(after), 1500).
prior(inner_name, -1500).
prior(name_spelled(false), -2800).
% Sure senses and near links, so that the first gold derivations are natural.
prior(skip_best(name(rare)), -2000).
prior(skip_best(name(familiar)), -1000).
prior(skip_best(lexicon(Grade)), Weight) :-
    between(0, 4, Grade),
    Weight is 500 - 500 * Grade.
prior(evidence(lexicon(Grade), Length), Weight) :-
    between(0, 4, Grade),
    between(1, 2, Length),
    Weight is 200 * Grade.
prior(link_class(Class, Slot, Kind, Depth), Weight) :-
    member(Class, [kind, relation, const, mark, aggregate, scope, comparison]),
    between(1, 2, Slot),
    member(Kind-Cost, [same-0, bridge-400]),
    between(-4, 3, Depth),
    Weight is 1000 - Cost - 300 * max(Depth, -1 - Depth).

%!  firm(?Feature) is nondet.
%
%   Its weight is held near the prior. Examples resemble each other more than new questions resemble them,
%   so these would be trusted too far.

firm(Feature) :-
    between(0, 3, Grade),
    member(Feature, [usual(Grade), usual(Grade, inner), usual(Grade, answer), usual_pairs(Grade), join_usual(Grade)]).

%!  is_broad(+Feature) is semidet.
%
%   It says where the answer stands, or how variables look in outline. Narrower features win the examples'
%   contests without it, but it carries over to new questions, so its own counts weigh more.

is_broad(Feature) :-
    ( Feature = Own-_ -> true ; Own = Feature ),
    functor(Own, Name, _),
    memberchk(Name,
              [ answer_place, answer_place_first, answer_classes, answer_classes_first, answer_classes_before,
                answer_classes_after, focus, focus_first, focus_earlier, focus_later, focus_outline,
                node_outline, node_classes, join_outline, join_classes, role_sort
              ]).
