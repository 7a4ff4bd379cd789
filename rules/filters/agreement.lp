% Agreement (Brennan, Friedman and Pollard 1987) and sort (Walker, Iida and Cote 1994).

% An open mention clashes with a referent that has a feature, but not with the mention's value.
% Where nothing is known of a feature, anything agrees.
clash(Mention, Feature, Value) :-
    open(Mention), marks(Mention, Feature, Value),
    meets(Mention, Feature, _), not meets(Mention, Feature, Value).

% It must agree with its referent in gender and number, in at least one of its ways.
violation(Utterance, agreement, Mention) :- mention(Utterance, Mention), clash(Mention, (gender; number), _).
violation(Utterance, agreement, Mention) :-
    mention(Utterance, Mention), open(Mention), misfit(Mention, _), not fits(Mention, _).

% Its referent must be of the sort that the predicate demands.
violation(Utterance, sort, Mention) :- mention(Utterance, Mention), clash(Mention, sort, _).

% In words.
label(agreement, "the agreement filter").
message(Utterance, agreement, ("{} is {}, but {} is {}", Mention, Value, Entity, Actual)) :-
    mention(Utterance, Mention), refers(Mention, Entity),
    clash(Mention, Feature, Value), Feature != sort, meets(Mention, Feature, Actual).
message(Utterance, agreement, ("{} has no gender and number that fit {}", Mention, Entity)) :-
    mention(Utterance, Mention), open(Mention), refers(Mention, Entity),
    misfit(Mention, _), not fits(Mention, _).

label(sort, "the sort filter").
message(Utterance, sort, ("{} needs the sort {}, but {} has the sort {}", Mention, Sort, Entity, Actual)) :-
    mention(Utterance, Mention), refers(Mention, Entity), clash(Mention, sort, Sort), meets(Mention, sort, Actual).
