<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="7" seed="0" result="won" frame="19">
  <keys>up right up right down left down right up right down left down right down right*3 up</keys>
</replay>
