% One made-up posting, which shows the schema. postings.pl writes the corpus's own in this form.

job(job(1)).
title(job(1), 'Software Engineer').
loc(job(1), austin).
language(job(1), prolog).
req_exp(job(1), 2).
salary(job(1), 60000, year).
