:- encoding(utf8).
:- module(jobs_postings, []).
:- use_module(library(lists), [member/2]).
:- initialization(main, main).

/** <module> The corpus's postings as a fact file for this domain

    swipl benchmarks/jobs/postings.pl $CHILL_DATA/jobs/jobdata > postings-facts.pl

The original has directives and clauses that do not read. Both are passed over.
*/

:- use_module(library(main), [main/0]).
:- public main/1.

main([File]) :-
    setup_call_cleanup(open(File, read, Stream, [encoding(iso_latin_1)]), convert(Stream), close(Stream)).

convert(Stream) :-
    set_stream(user_output, encoding(utf8)),
    repeat,
    read_term(Stream, Clause, [syntax_errors(quiet)]),
    forall(( fact(Clause, Fact), ground(Fact) ), format("~q.~n", [Fact])),
    Clause == end_of_file,
    !.

fact(salary(Id, Amount, _, Period), salary(job(Id), Amount, Period)) :-
    number(Amount).
fact(job(Id, _, _, _, _, _, _, _, _, _), job(job(Id))).
fact(Clause, Fact) :-
    cell(Clause, Id, Column, Value),
    atomic(Value),
    \+ memberchk(Value, ['n/a', '']),
    Fact =.. [Column, job(Id), Value].

cell(job(Id, _, Title, Company, Recruiter, Years, DesiredYears, Degree, DesiredDegree, _), Id, Column, Value) :-
    member(Column-Value, [title-Title, company-Company, recruiter-Recruiter, req_exp-Years,
                          des_exp-DesiredYears, req_deg-Degree, des_deg-DesiredDegree]).
cell(city(Id, Value), Id, loc, Value).
cell(country(Id, Value), Id, loc, Value).
cell(language(Id, Value), Id, language, Value).
cell(platform(Id, Value), Id, platform, Value).
cell(application(Id, Value), Id, application, Value).
cell(area(Id, Value), Id, area, Value).
