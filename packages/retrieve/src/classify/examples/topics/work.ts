import { lines } from "../lines.ts";

export const work = {
  facts: lines(`
    I'm a primary school teacher.
    I work at a bank, in compliance.
    I drive a lorry for a living.
    My job at Norvex is mostly data engineering.
    As a nurse I'm on my feet all day.
    I run a small bakery.
    I'm a freelance illustrator.
    I've been an accountant with Hale & Moss for six years.
    I'm in my second year of a law degree.
    I manage a sales team at an insurance firm.
    I'm employed by the city council.
    The user is a software developer at Kestrel.
    I do payroll for a chain of garden centres.
    Plumber by trade.
    im a barista, mostly early shifts
    im a 3rd year vet student, whats the best way to learn bones
    i'm an apprentice sparky, which multimeter is any good
    im a trainee solicitor how do i bill my hours
    For context, I'm a product manager at a fintech.
    My day job is in hospital pharmacy.
    Twenty years in the fire service and counting.
    I pay the bills by translating patents.
    Being a realtor, I spend my weekends at showings.
    I'm doing a PhD in soil science.
    Works as a dispatcher for Altamar Freight.
    Je suis infirmière dans une clinique.
    As a paramedic, how do I get enough sleep?`),
  changes: lines(`
    I've started a new job at Brightwell.
    I quit the agency and went freelance.
    I was laid off on Friday.
    I got promoted to head of design.
    I retired last month.
    I accepted the offer from Orbis and begin in June.
    I've left teaching to retrain as an electrician.
    Today was my first day at the new company.
    I resigned, and I'm joining a startup.
    I've graduated and now work in a lab.
    User has changed employer and is now at Fennel.
    Handed in my notice, and I start at Corvid Labs on the 3rd.
    got the job!! junior analyst at Pellam
    They made me redundant, so I'm between jobs.
    I'm not on the payroll at Halden any more.
    I've hung up my apron and gone into recruitment.
    Just so you know, I've transferred from support to engineering.
    As of Monday I'm running the whole department.
    We shut the shop and I'm back on a salary.
    After a decade in law, I jumped ship to a charity.
    My new boss is lovely, so leaving the bank was the right call.
    Ich habe eine neue Stelle bei einem Verlag.
    Day three at Novatek and I'm still lost.
    Survived my first month at the new firm.
    Signed with a different agency yesterday.`),
  requests: lines(`
    Update my CV
    Write an email signature for me
    What should my next career step be?
    Draft my out-of-office message
    Which conferences should I attend?
    What skills should I learn for my job?
    Help me introduce myself at a networking event
    Am I being paid enough?
    What should go on my business card?
    Write my LinkedIn headline
    Draft a two-line speaker bio for me
    Can you polish the summary at the top of my résumé?
    How should I ask for a raise?
    Which certifications would be worth getting?
    What expenses can I claim on my tax return?
    What's the news in my industry?
    Write a cover letter based on my experience
    Suggest goals for my performance review
    what do i put under occupation on this form
    How could AI tools help in my line of work?
    need a few lines of bio for the alumni newsletter
    Write a short bio for my profile`),
};
