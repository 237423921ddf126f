set Town;
set Site;
param cost{Site};
set Reach{Site} within Town;
var build{Site} binary;

minimize total: sum{s in Site} cost[s] * build[s];
s.t. served{t in Town}:
  sum{s in Site: t in Reach[s]} build[s] >= 1;

data;
set Town := 1 2 3 4 5 6 7;
param : Site : cost := A 5  B 3  C 4  D 2  E 4  F 3;
set Reach[A] := 1 2 3 4;
set Reach[B] := 1 5;
set Reach[C] := 2 5 6;
set Reach[D] := 3 7;
set Reach[E] := 4 6 7;
set Reach[F] := 2 4;
