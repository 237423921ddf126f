param colours integer, >= 1;
set Vertex;
set Edge within Vertex cross Vertex;
var x{Vertex, 1..colours} binary;

s.t. one{v in Vertex}:
  sum{c in 1..colours} x[v,c] = 1;
s.t. apart{(u,v) in Edge, c in 1..colours}:
  x[u,c] + x[v,c] <= 1;

data;
param colours := 3;
set Vertex := A B C D E F G H;
set Edge :=
  A B  A C  B C  B D  C E  D E
  D F  E G  F G  F H  G H  A D;
