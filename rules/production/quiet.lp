% Published prose is full of places where a theory stumbles and a reader does not. So advice keeps to the plainest
% cases, unless --set advice=all asks for every one.

option(advice, (quiet; all)).
worth_a_warning(Mention, Other) :- setting(advice, all), heard_as(Mention, Other).
worth_a_pronoun(Mention) :- setting(advice, all), mention(Utterance, Mention).
worth_a_link(Utterance) :- setting(advice, all), utterance(Utterance).

% The subjects and objects of the main clause are in the foreground.
foreground(Utterance, Entity) :-
    evoking(Utterance, Mention), refers(Mention, Entity), role(Mention, (subj; obj; obj2)), depth(Mention, 0).
main_subject(Utterance, Mention) :- evoking(Utterance, Mention), role(Mention, subj), depth(Mention, 0).

% A pronoun's rival has just been in the foreground, and is known to fit it: as a person, or by gender or plural.
just_seen(Mention, Other) :-
    heard_as(Mention, Other), mention(Utterance, Mention), previous(Before, Utterance), foreground(Before, Other).
just_seen(Mention, Other) :- heard_as(Mention, Other), mention(Utterance, Mention), foreground(Utterance, Other).
plainly_fits(Mention, Other) :-
    heard_as(Mention, Other), mention(Utterance, Mention), gives(Mention, Feature, Value),
    known(Utterance, Other, Feature, Value), (Feature, Value) != (number, sg), (Feature, Value) != (sort, thing).

% Only an entity's first mention in the utterance gets the warning, since the later ones lean on that.
leans_on(Mention) :-
    evoking(Utterance, Left), refers(Left, Entity), mention(Utterance, Mention), refers(Mention, Entity),
    Left < Mention.
worth_a_warning(Mention, Other) :- just_seen(Mention, Other), plainly_fits(Mention, Other), not leans_on(Mention).

% A name is the subject, and its entity was the last utterance's Cp (Gordon, Grosz and Gilliom 1993).
% Beside a quotation it says who speaks, and may follow its verb.
quotes(Clause) :- subclause(Speech, Clause, speech).
worth_a_pronoun(Mention) :-
    main_subject(Utterance, Mention), refers(Mention, Entity), previous(Before, Utterance), cp(Before, Entity),
    not quotes(Clause) : in_clause(Mention, Clause).

% A jump leaves a topic for a sentence in which nobody and nothing is known.
holds_on(Utterance) :- mention(Utterance, Mention), pronoun(Mention).
holds_on(Utterance) :- mention(Utterance, Mention), bridge(Mention, Entity, N).
has_topic(Utterance) :- cb(Utterance, Entity), foreground(Utterance, Entity).
has_topic(Utterance) :- main_subject(Utterance, Mention), not previous(_, Utterance).
worth_a_link(Utterance) :-
    main_subject(Utterance, Mention), previous(Before, Utterance), has_topic(Before), not holds_on(Utterance).
