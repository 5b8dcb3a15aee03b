:- dynamic job/1, salary/3, title/2, company/2, recruiter/2, loc/2, language/2, platform/2, application/2, area/2,
           req_deg/2, des_deg/2, req_exp/2, des_exp/2.

req_deg(Job) :- req_deg(Job, _).
des_deg(Job) :- des_deg(Job, _).
req_exp(Job) :- req_exp(Job, _).
des_exp(Job) :- des_exp(Job, _).

salary_greater_than(Job, Amount, Period) :- salary(Job, Salary, Period), number(Amount), Salary >= Amount.
salary_less_than(Job, Amount, Period) :- salary(Job, Salary, Period), number(Amount), Salary < Amount.

named(Value, Value) :-
    (   title(_, Value) ; company(_, Value) ; recruiter(_, Value) ; loc(_, Value) ; language(_, Value)
    ;   platform(_, Value) ; application(_, Value) ; area(_, Value) ; req_deg(_, Value) ; des_deg(_, Value)
    ),
    atom(Value).
