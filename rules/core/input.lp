% The facts that describe a discourse. `centering export --facts FILE` prints them.
% Utterances count from 1. m(2,1) is the first mention of utterance 2, and c(2,0) its main clause.

#defined utterance/1.     % (Utterance)
#defined previous/2.      % (Before, Utterance): from outline/look-back.lp
#defined embedded/1.      % (Utterance): it is quoted speech, under unit=clause
#defined participant/2.   % (Utterance, Entity): from outline/participants.lp

#defined mention/2.       % (Utterance, Mention)
#defined position/2.      % (Mention, N): the Nth from the left; a mention comes before those inside it
#defined word/2.          % (Mention, Text): its words, as a string in lower case
#defined role/2.          % (Mention, subj | obj | obj2 | obl | adj | poss)
#defined form/2.          % (Mention, pron | zero | refl | rel | name | def | indef)
#defined predicative/1.   % (Mention): it is tagged pred, or is a clitic that only doubles a phrase
#defined tagged/2.        % (Mention, topic | empathy | stress | an information status)
#defined tag/3.           % (Mention or Clause or Utterance, Key, Value): from a KEY:VALUE tag
#defined marks/3.         % (Mention, gender | number | sort, Value)
#defined may_mark/4.      % (Mention, Way, gender | number, Value): a pronoun with several ways to agree
#defined contains/2.      % (Outer, Inner): one mention stands anywhere inside another
#defined elaborates/2.    % (Mention or Clause, Host): its appositive, relative clause or relative pronoun
#defined bridge/3.        % (Mention, Entity, N): the mention is a functional anaphor of its Nth of: tag
#defined open_bridge/2.   % (Mention, N): that tag is of:?, so the rules derive its bridge/3

#defined given/2.         % (Mention, Entity): the annotation says what it refers to
#defined modifies/2.      % (Pronoun, Host): a relative pronoun whose host is not given
#defined conjunct/3.      % (Mention, N, Conjunct): a coordination whose members are not all given
#defined named_pronoun/1. % (Mention): a given pronoun of the third person
#defined open/1.          % (Mention): the theory resolves it
#defined nth_open/3.      % (Utterance, N, Mention): the open mentions, numbered from the left
#defined ordinal/1.       % (N): some utterance has an Nth open mention
#defined excluded/2.      % (Mention, Entity): from a not: tag
#defined assumed/2.       % (Mention, Entity): from --assume
#defined assumed_unresolved/1.   % (Mention)

#defined in_clause/2.     % (Mention, Clause): the innermost clause around it
#defined depth/2.         % (Mention, N): how many clauses lie between it and the main clause
#defined subclause/3.     % (Clause, Parent, tensed | untensed | complement | relative | speech)
#defined control_tag/2.   % (Clause, subj | obj | none)
#defined to_infinitive/1. % (Clause): an untensed one that the lexicon marks, as with "to" or "not to"
#defined modifies_noun/1. % (Clause): an untensed one that stands directly inside a mention
#defined opens_clause/2.  % (Mention, Clause): an untensed clause starts with it

#defined coordinated_clause/1.   % (Clause): a tensed one that stands beside its parent, as after "but"
#defined disjunct_of/2.          % (Mention, Whole): "Cy" in "Cy or Bo"
#defined gendered_group/1.       % (Mention): it names a group, in a language whose plural pronouns may show gender
#defined clitic_doubles/2.       % (Clitic, Phrase): both fill one role, as in Spanish "le habló a Eva"
#defined of_any_person/1.        % (Mention): a reflexive such as "each other"
#defined in_quotes/1.            % (Mention): between quotation marks with an "I" or a "you", and in no speech clause
#defined quoted_party/2.         % (Mention, Entity): it stands in words that the entity speaks, or is spoken to in

#defined has_member/3.    % (Group, Entity, N)
#defined group_name/2.    % (List, Name): see solving/group-names.lp

% Rules carry knowledge forward by deriving remember/3, forget/3 and shelve/4. Later utterances receive it as:
#defined recalled/3.      % (Utterance, Entity, Property): remembered by an earlier utterance, and not forgotten since
#defined shelved/5.       % (Utterance, Shelf, Entity, Then, Rank): the latest time that it was shelved
