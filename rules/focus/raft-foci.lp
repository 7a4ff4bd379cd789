% RAFT, the focus tracking of Suri and McCoy (1994, sections 2.1 and 2.3). It takes no notice of segments.

% The subject focus is the subject of the main clause. Of several, the one furthest left.
subject_at(Utterance, Mention, Position) :-
    mention(Utterance, Mention), role(Mention, subj), depth(Mention, 0), not predicative(Mention),
    position(Mention, Position).
subject_focus(Utterance, Entity) :-
    subject_at(Utterance, Mention, Position), refers(Mention, Entity), not gives_a_reason(Utterance),
    Position <= Other : subject_at(Utterance, Rival, Other).

% After "X because Y" it is the subject of X, even where Y is an utterance of its own (section 5.1).
gives_a_reason(Utterance) :- utterance(Utterance), tag(Utterance, connective, because), subject_focus(Utterance - 1, _).
subject_focus(Utterance, Entity) :- gives_a_reason(Utterance), subject_focus(Utterance - 1, Entity).

% The current focus is the entity with the best claim. A smaller claim is better, and its parts count from the left:
% old before new, the main clause before others, a non-subject before a subject, a pronoun before a noun, the last
% current focus before the rest of the last utterance and that before the stacks, and then the order of the list.
claim(Utterance, Mention, (New, Depth, Subject, Noun, Standing, Key)) :-
    mention(Utterance, Mention), not predicative(Mention), standing(Mention, Standing), newness(Standing, New),
    depth(Mention, Depth), subjecthood(Mention, Subject), nounhood(Mention, Noun), salience(Mention, Key).

standing(Mention, Standing) :- mention(Utterance, Mention), refers(Mention, Entity), held(Utterance, Entity, Standing).
standing(Mention, 4) :- mention(Utterance, Mention), refers(Mention, Entity), not held(Utterance, Entity, _).
held(Utterance, Entity, 1) :- utterance(Utterance), current_focus(Utterance - 1, Entity).
held(Utterance, Entity, 2) :- utterance(Utterance), cf(Utterance - 1, Entity, Rank).
held(Utterance, Entity, 3) :- shelved(Utterance, stacks(subject), Entity, Then, Rank).
newness(1..3, 0; 4, 1).

subjecthood(Mention, 1) :- role(Mention, subj).
subjecthood(Mention, 0) :- role(Mention, Role), Role != subj.
nounhood(Mention, 0) :- form(Mention, (pron; zero; refl)).
nounhood(Mention, 1) :- form(Mention, (name; def; indef; rel)).

outdone(Mention, Claim) :-
    claim(Utterance, Mention, Claim), claim(Utterance, Other, Better), (Better, Other) < (Claim, Mention).
current_focus(Utterance, Entity) :-
    claim(Utterance, Mention, Claim), not outdone(Mention, Claim), refers(Mention, Entity).

% After each utterance its foci and the rest of its entities are stacked, in the order in which a pronoun tries them.
shelve(Utterance, stacks(Kind), Entity, Place) :-
    focus_at(Utterance, Kind, Entity, Place), not focus_at(Utterance, Kind, Entity, Place - 1).
shelve(Utterance, stacks(subject; other), Entity, Rank) :-
    cf(Utterance, Entity, Rank), not subject_focus(Utterance, Entity), not current_focus(Utterance, Entity).
focus_at(Utterance, subject, Entity, -1; Utterance, other, Entity, 0) :- subject_focus(Utterance, Entity).
focus_at(Utterance, subject, Entity, 0; Utterance, other, Entity, -1) :- current_focus(Utterance, Entity).
