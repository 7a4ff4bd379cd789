% Which utterance each one looks back to. outline/ runs once, on the whole text, before any theory.

#defined utterance/1.       % (Utterance)
#defined opens_segment/1.   % (Utterance)
#defined embedded/1.        % (Utterance): it is quoted speech, under unit=clause

% Centering is local to a segment (Grosz, Joshi and Weinstein 1995), so a segment's first utterance looks back to none.
follows(Utterance, Utterance - 1) :- utterance(Utterance), utterance(Utterance - 1), not opens_segment(Utterance).

% Quoted speech looks back to whatever came just before it ...
previous(Before, Utterance) :- follows(Utterance, Before), embedded(Utterance).

% ... but what is said outside it looks back past it (Kameyama 1998).
previous(Before, Utterance) :- last_narrated(Before, Utterance), not embedded(Utterance).

last_narrated(Before, Utterance) :- follows(Utterance, Before), not embedded(Before).
last_narrated(Earlier, Utterance) :- follows(Utterance, Before), embedded(Before), last_narrated(Earlier, Before).
