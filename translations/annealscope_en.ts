<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Descriptions</name>
    <message numerus="yes">
        <source>List of %1 beta(s)</source>
        <translation>
            <numerusform>List of %1 beta</numerusform>
            <numerusform>List of %1 betas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message numerus="yes">
        <source>solved, in %1 of %2 read(s)</source>
        <translation>
            <numerusform>solved, in %1 of %2 read</numerusform>
            <numerusform>solved, in %1 of %2 reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %1 of %2 read(s)</source>
        <translation>
            <numerusform>in %1 of %2 read</numerusform>
            <numerusform>in %1 of %2 reads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>annealscope::MatrixView</name>
    <message numerus="yes">
        <source>%1 variable(s)</source>
        <translation>
            <numerusform>%1 variable</numerusform>
            <numerusform>%1 variables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pair(s)</source>
        <translation>
            <numerusform>%1 pair</numerusform>
            <numerusform>%1 pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>annealscope::TransportBar</name>
    <message numerus="yes">
        <source>%1 sweep(s)/s</source>
        <translation>
            <numerusform>%1 sweep/s</numerusform>
            <numerusform>%1 sweeps/s</numerusform>
        </translation>
    </message>
</context>
</TS>
