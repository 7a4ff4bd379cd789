% Under bfp, format 1 left status/2 free.
status(tess, guest; mira, host).
priority(host_first, 150).
cost(U, host_first, 1, E) :- cp(U, E), not status(E, host).
