<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="2" seed="0" result="won" frame="19">
  <keys>left down right up right down left down left down right*2 left up right*2 up right down</keys>
</replay>
