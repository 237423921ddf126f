set Vertex;
set Edge within Vertex cross Vertex;
param weight{Edge} default 1;
var x{Vertex} binary;

maximize cut:
  sum{(u,v) in Edge} weight[u,v] * (x[u] - x[v])^2;

data;
set Vertex := A B C D E F G H;
set Edge :=
  A B  A C  B C  B D  C E  D E
  D F  E G  F G  F H  G H  A D;
