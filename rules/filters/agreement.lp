% Agreement (Brennan, Friedman and Pollard 1987) and sort (Walker, Iida and Cote 1994).

#include "features.lp".

% An open mention clashes with a referent that has a feature, but not with the mention's value.
% Where nothing is known of a feature, anything agrees.
clash(Mention, Feature, Value, Actual) :-
    open(Mention), marks(Mention, Feature, Value),
    meets(Mention, Feature, Actual), not meets(Mention, Feature, Value), not passes_for(Mention, Value).

% It must agree with its referent in gender and number, and the referent must be of the sort it demands.
checks(agreement, gender; agreement, number; sort, sort).
violation(Utterance, Filter, Mention) :-
    mention(Utterance, Mention), clash(Mention, Feature, Value, Actual), checks(Filter, Feature).

% A pronoun with several ways to agree needs one that fits.
violation(Utterance, agreement, Mention) :-
    mention(Utterance, Mention), to_compare(Mention), misfit(Mention, _), not fits(Mention, _).

% A group with the speaker or the addressee in it is "we" or "you", and never "they".
wrong_person(Mention, Member) :-
    open(Mention), gives(Mention, number, pl), mention(Utterance, Mention),
    participant(Utterance, Member), refers_to_member(Mention, Member, _), not of_any_person(Mention).
violation(Utterance, agreement, Mention) :- mention(Utterance, Mention), wrong_person(Mention, _).

% In words. Once a sex is settled, com goes unsaid.
label(agreement, "the agreement filter").
message(Utterance, agreement, ("{} is {}, but {} is {}", Mention, Value, Entity, Actual)) :-
    mention(Utterance, Mention), refers(Mention, Entity),
    clash(Mention, Feature, Value, Actual), checks(agreement, Feature),
    Other = Actual : clash(Mention, Feature, Value, Other), Other != com.
message(Utterance, agreement, ("{} is {}, but {} is not", Mention, Value, Entity)) :-
    mention(Utterance, Mention), refers(Mention, Entity),
    clash(Mention, gender, Value, One), clash(Mention, gender, Value, Other), com != One < Other != com.
message(Utterance, agreement, ("{} is of the third person, but {} includes {}", Mention, Entity, Member)) :-
    mention(Utterance, Mention), refers(Mention, Entity), wrong_person(Mention, Member).
message(Utterance, agreement, ("{} has no gender and number that fit {}", Mention, Entity)) :-
    mention(Utterance, Mention), to_compare(Mention), refers(Mention, Entity),
    misfit(Mention, _), not fits(Mention, _).

label(sort, "the sort filter").
message(Utterance, sort, ("{} needs the sort {}, but {} has the sort {}", Mention, Sort, Entity, Actual)) :-
    mention(Utterance, Mention), refers(Mention, Entity), clash(Mention, sort, Sort, Actual).

% Real texts need more.
#include "derived-features.lp".
