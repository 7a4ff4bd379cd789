% Who takes part in the conversation, and so is never the antecedent of a third-person pronoun.
% These rules go by the lines of the file, of which each is one utterance or several.

#defined in_line/2.     % (Utterance, Line)
#defined speaker/2.     % (Line, Entity): from @speaker
#defined addressee/2.   % (Line, Entity): from @addressee
#defined deictic/3.     % (Line, Entity, direct | quoted): it is called "I", "you" or "we", or tagged person:1 or person:2
#defined nameless/2.    % (Line, Entity): and nothing says who that is
#defined spoken_of/2.   % (Line, Entity): it is called anything else. Line 0 is the @entity lines.
#defined quotes/1.      % (Line): it has a clause:speech

participant(Utterance, Entity) :- in_line(Utterance, Line), takes_part(Line, Entity).

% The speaker and the addressee.
takes_part(Line, Entity) :- speaker(Line, Entity), not narrated(Line, Entity).
takes_part(Line, Entity) :- addressee(Line, Entity), not narrated(Line, Entity).

% Those of a quotation are "she" and "he" to the narrator, unless they are the narrator's own "I" and "you".
narrated(Line, Entity) :- deictic(Line, Entity, quoted).
narrated(Line, Entity) :- quotes(Line), speaker(Line, Entity), not deictic(_, Entity, direct).
narrated(Line, Entity) :- quotes(Line), addressee(Line, Entity), not deictic(_, Entity, direct).

% The "I" or "you" of this line. Whoever says "I" in a quotation may well be the "she" of "she said".
takes_part(Line, Entity) :- deictic(Line, Entity, direct).

% A nameless "I", "you" or "we", from its first mention on.
takes_part(Line, Entity) :- voice(Line, Entity).
voice(Line, Entity) :- nameless(Line, Entity).
voice(Line, Entity) :- voice(Line - 1, Entity), in_line(_, Line).

% Anyone who has so far been called nothing else.
takes_part(Line, Entity) :- only_addressed(Line, Entity).
only_addressed(Line, Entity) :- deictic(Line, Entity, _), not known_otherwise(Line, Entity).
only_addressed(Line, Entity) :- only_addressed(Line - 1, Entity), in_line(_, Line), not spoken_of(Line, Entity).

known_otherwise(Line, Entity) :- deictic(Line, Entity, _), first_spoken_of(First, Entity), First <= Line.
first_spoken_of(First, Entity) :- ever_addressed(Entity), First = #min { Line : spoken_of(Line, Entity) }.
ever_addressed(Entity) :- deictic(_, Entity, _).

% "Nobody" and "no kettle" are barred in the same way from the lines after their own: there is nothing to refer to.
#defined denied/2.      % (Line, Entity): it is called so
takes_part(Line, Entity) :- gone(Line, Entity), not denied(Line, Entity).
gone(Line, Entity) :- denied(Line, Entity), not spoken_of(_, Entity).
gone(Line, Entity) :- gone(Line - 1, Entity), in_line(_, Line).
