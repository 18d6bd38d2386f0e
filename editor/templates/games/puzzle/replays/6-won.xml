<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="6" seed="0" result="won" frame="13">
  <keys>up right down right up right down left down left down right up</keys>
</replay>
