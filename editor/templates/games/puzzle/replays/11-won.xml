<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="11" seed="0" result="won" frame="19">
  <keys>left up left down*2 left down right*3 down right up left up right*4</keys>
</replay>
