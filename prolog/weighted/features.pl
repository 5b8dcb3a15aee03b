:- encoding(utf8).
:- module(chill_features, [features/3]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_disjoint/2]).
:- use_module('../parser/cues', [name_company/4]).
:- use_module('../parser/meanings', [role_class/3]).
:- use_module('../parser/sorts', [sort_names/3]).
:- use_module(context,
              [around/7, coming/3, commonness/3, form/3, is_inside_name/2, rarity_at/3, spells/3, token/3, window/6]).
:- use_module(outlines, [final_flaw/5, flaw/2, is_order/2, is_reversible/2, outline/3, part/3]).
:- use_module(rarity, [everydayness/2]).
:- use_module(shapes, [familiarity/4]).
:- set_prolog_flag(optimise, true).

/** <module> The features of a factor in its sentence

Nothing here depends on a language or a domain.
*/

%!  features(+Factor, +Context, -Features) is det.

features(skipped(At), Context,
         [skip_form(Form), skip(Own), skip_after(Own, Before), skip_before(Own, Next), skip_best(Best),
          skip_case(Best, Case), skip_idle(Idle), skip_coming(Own, Coming)|Unknown]) :-
    Context = context(_, Words, _, _),
    arg(At, Words, view(Form, _, Case, Best-Idle, _, _)),
    Phrase is At << 4 \/ 1,
    around(Context, Phrase, _, After, Before, Own, Next),
    coming(Context, After, Coming),
    commonness(Context, At, Common),
    unless(known, Common, skip_common(Common), Unknown, []).
features(skipped_after(At, Last), Context, [skip_following(Own, Last)]) :-
    token(Context, At, Own).
features(sense(Phrase, Name, Class, Evidence), Context,
         [ evidence(Evidence, Length), class_evidence(Class, Evidence), meaning(Name), form(Name, Form),
           stem(Name, Stem, Length), token(Name, Own), after(Name, Before), before(Name, Next),
           stem_after(Name, Own, Before), stem_before(Name, Own, Next), coming(Name, Coming),
           stem_coming(Name, Own, Coming)
         | Near
         ]) :-
    around(Context, Phrase, At, After, Before, Own, Next),
    Length is After - At,
    coming(Context, After, Coming),
    commonness(Context, At, Common),
    Context = context(_, Words, _, _),
    arg(At, Words, view(Form, Stem, _, _, _, _)),
    Ahead is After + 3,
    window(After, Ahead, Context, ahead(Name), Near, Behind),
    From is At - 3,
    To is At - 1,
    window(From, To, Context, behind(Name), Behind, Unknown),
    unless(known, Common, common(Evidence, Common), Unknown, Inner),
    (   Evidence == name,
        is_inside_name(Context, At)
    ->  Inner = [inner_name]
    ;   Inner = []
    ).
features(namesake(Phrase, Shape), Context, [name_usual(Grade), name_spelled(Spelled)]) :-
    usual(Context, Shape, Grade),
    arg(1, Shape, Constant),
    (   spells(Context, Phrase, Constant)
    ->  Spelled = true
    ;   Spelled = false
    ).
features(copied(At, Length, Name, Case, Grade), Context,
         [ copy_case(Case, Common), copy_sort(Name, Case), copy_common(Name, Common), copy_length(Name, Length),
           copy_grade(Grade), copy_kin(Kin, Alone), copy_case_size(Case, Size), copy_everyday(Everyday)
         | Neighbours
         ]) :-
    Last is At + Length - 1,
    findall(Rarity, ( between(At, Last, Place), rarity_at(Context, Place, Rarity) ), Rarities),
    Rarities = [rarity(Common, Kin, _)|_],
    everydayness(Rarities, Everyday),
    Alone is min(Length, 2),
    form(Context, At, Form),
    atom_length(Form, Letters),
    Size is min(Letters // 5, 1),
    Before is At - 1,
    After is Last + 1,
    convlist(copy_neighbour(Context), [after-Before, before-After], Neighbours).
features(sequence(Phrase, Name, Last, Since), Context,
         [follows(Name, Last), follows_at(Name, Last, Gap), word_follows(Name, Own, Last)]) :-
    At is Phrase >> 4,
    token(Context, At, Own),
    Gap is min(At - Since, 2).
features(link(Phrase, Class, Slot, Role, Way, Depth, Since), Context,
         [ link(Role, Way, Depth), link_class(Class, Slot, Kind, Depth), link_word(Role, Way, Own),
           link_form(Role, Kind, Form), link_after(Role, Way, Before), link_before(Role, Way, Next),
           reach_after(Class, Slot, Kind, Depth, Before), reach_gap(Class, Kind, Depth, Gap),
           link_coming(Part, Kind, Coming)
         | Between
         ]) :-
    around(Context, Phrase, At, After, Before, Own, Next),
    coming(Context, After, Coming),
    way_kind(Way, Kind),
    arg(1, Context, Model),
    part(Model, Role, Part),
    form(Context, At, Form),
    Gap is min(At - Since, 4),
    From is max(Since, At - 4),
    To is At - 1,
    window(From, To, Context, across(Way, Class, Slot), Between, Reach),
    (   Depth >= 0
    ->  Near is min(Depth, 1)
    ;   Near is max(Depth, -2)
    ),
    window(From, To, Context, reach_across(Near), Reach, Turn),
    (   Class == relation,
        is_reversible(Model, Role)
    ->  Turn = [turn(Role, Own, Depth), turn_before(Role, Own, Next, Depth)]
    ;   Class == relation,
        is_order(Model, Role)
    ->  Turn = [order(Slot)]
    ;   Turn = []
    ).
features(join(Role, Way, Own, Roles, Mask), Context,
         [ join_sort(Role, Way, Sorts), join_last(Role, Way, Last), join_usual(Least),
           join_classes(OwnClasses, Classes), join_outline(OwnOutline, Outline)
         | Pairs
         ]) :-
    Context = context(Model, _, _, _),
    least_usual(Own, Roles, Context, Least),
    classes(Model, Own, OwnClasses),
    classes(Model, Roles, Classes),
    sort_names(Model, Mask, Sorts),
    outline(Model, Own, OwnOutline),
    outline(Model, Roles, Outline),
    append(Own, Roles, All),
    outline(Model, All, Joined),
    (   flaw(Outline, none)
    ->  flaw(Joined, Flaw)
    ;   Flaw = none
    ),
    Roles = [Last|_],
    (   Roles = [_, _, _|_]
    ->  Pairs = [join_usual_hub(Least)|Others]
    ;   Pairs = Others
    ),
    each(Roles, join(Role, Way), Others, Flaws),
    unless(none, Flaw, flaw(Flaw), Flaws, []).
features(guessed(At, Grade), Context, [guess_grade(Grade)|Known]) :-
    commonness(Context, At, Common),
    ( Common == known -> Known = [guess_known] ; Known = [] ).
features(moved_mark(Order), _, [moved_mark(Order)]).
features(bridged_again(Class), _, [bridged_again(Class)]).
features(loose(Phrase, Class, Slot, Role, Open), Context,
         [ loose(Role, Open), loose_class(Class, Slot, Open), loose_word(Role, Form), loose_after(Role, Before),
           loose_before(Role, Next), loose_class_after(Class, Slot, Open, Before),
           loose_class_before(Class, Slot, Open, Next), loose_coming(Class, Slot, Open, Coming)
         | Ahead
         ]) :-
    around(Context, Phrase, At, After, Before, _, Next),
    coming(Context, After, Coming),
    form(Context, At, Form),
    (   Open > 1
    ->  Last is After + 4,
        window(After, Last, Context, loose_ahead(Class), Ahead, [])
    ;   Ahead = []
    ).
features(answer(Roles, Mask, Place, Kind, Touched), Context,
         [ answer_place(Place), answer_sort(Sorts), answer_first(Sorts, First), answer_start(Sorts, First, Second),
           answer_final(Sorts, Final), answer_place_first(Place, First), answer_kind(Kind, Sorts),
           answer_word(Form, Sorts), answer_word_after(Before, Sorts), answer_word_before(Next, Sorts),
           answer_classes(Classes, Early), answer_classes_first(Classes, First),
           answer_classes_after(Classes, Before), answer_classes_before(Classes, Next),
           answer_classes_word(Classes, Form)
         | Own
         ]) :-
    Context = context(Model, _, _, cues(First, Second, Final, Plain, _, _, _)),
    At is Touched - 1,
    form(Context, At, Form),
    Phrase is At << 4 \/ 1,
    around(Context, Phrase, _, _, Before, _, Next),
    sort_names(Model, Mask, Sorts),
    classes(Model, Roles, Classes),
    Early is Place // 10,
    each(Roles, answer_role(Early), Own, Cued),
    each(Roles, answer_role_start(First, Second), Cued, More),
    each(Roles, answer_role_first(First), More, Bag),
    each(Plain, answer_sort_with(Sorts), Bag, []).
features(focus(Roles, Earlier, Later), context(Model, _, _, cues(First, _, _, _, _, _, _)),
         [focus(Earlier, Later), focus_earlier(Outline, Earlier), focus_later(Outline, Later),
          focus_first(Earlier, First), focus_outline(Outline, First)]) :-
    outline(Model, Roles, Outline).
features(node(Roles, Mask, IsAnswer), Context,
         [ node(Roles, IsAnswer), node_any(Roles), degree(Degree, IsAnswer), usual(Anywhere),
           usual(Here, IsAnswer), usual_pairs(Pairs), node_classes(Classes, IsAnswer),
           node_outline(Outline, IsAnswer)
         | Own
         ]) :-
    Context = context(Model, _, _, _),
    classes(Model, Roles, Classes),
    usual(Context, roles(Roles), Anywhere),
    usual(Context, roles(Roles, IsAnswer), Here),
    least_usual_within(Roles, Context, Pairs),
    outline(Model, Roles, Outline),
    final_flaw(Model, Roles, Outline, IsAnswer, Flaw),
    sort_names(Model, Mask, Sorts),
    length(Roles, Degree),
    each(Roles, role_sort(Sorts), Own, Flaws),
    unless(none, Flaw, flaw(Flaw), Flaws, Rest),
    (   Roles = [Role]
    ->  Rest = [dangling(Role, IsAnswer)]
    ;   Degree > 3
    ->  Rest = [usual_hub(Anywhere)]
    ;   Rest = []
    ).
features(said(Topics), context(_, _, _, cues(_, _, _, _, _, Telling, _)), Features) :-
    findall(Feature,
            (   member(telling(Stem, Grade, Own), Telling),
                ord_disjoint(Own, Topics),
                member(Feature, [lost(Stem), lost_grade(Grade)])
            ),
            Features).
features(guessed_result(Size), _, [guessed_result(Size)]).
features(flaw(Flaw), _, [flaw(Flaw)]).
features(result(Size, Roles, Mask, Echo), context(Model, _, _, cues(First, Second, _, _, _, _, _)),
         [result(Size), result_sort(Size, Sorts), result_echo(Echo), result_start(Size, First, Second)|Own]) :-
    sort_names(Model, Mask, Sorts),
    each(Roles, result_role(Size), Own, []).

% An unknown word beside a new name is likely to be a part of it.
copy_neighbour(Context, Side-At, Feature) :-
    token(Context, At, Token),
    (   Token == (?)
    ->  Feature = copy_cut
    ;   arg(1, Context, Model),
        name_company(Model, Side, Token, Grade),
        Feature = copy_company(Side, Grade)
    ).

classes(Model, Roles, Classes) :-
    maplist(role_class(Model), Roles, Unsorted),
    sort(Unsorted, Classes).

usual(context(Model, _, _, cues(_, _, _, _, Own, _, _)), Shape, Grade) :-
    familiarity(Model, Own, Shape, Grade).

least_usual(Roles, Others, Context, Least) :-
    foldl(least_usual_with(Context, Others), Roles, 3, Least).

least_usual_with(Context, Others, Role, Least0, Least) :-
    foldl(less_usual(Context, Role), Others, Least0, Least).

less_usual(Context, A, B, Least0, Least) :-
    (   A @=< B
    ->  usual(Context, pair(A, B), Grade)
    ;   usual(Context, pair(B, A), Grade)
    ),
    Least is min(Least0, Grade).

least_usual_within([], _, 3).
least_usual_within([Role|Roles], Context, Least) :-
    least_usual_within(Roles, Context, Later),
    least_usual_with(Context, Roles, Role, Later, Least).

way_kind(same, same) :- !.
way_kind(_, bridge).

unless(Usual, Value, Feature, Features, Rest) :-
    (   Value == Usual
    ->  Features = Rest
    ;   Features = [Feature|Rest]
    ).

each([], _, Rest, Rest).
each([Role|Roles], Feature, [Feature-Role|Features], Rest) :-
    each(Roles, Feature, Features, Rest).
