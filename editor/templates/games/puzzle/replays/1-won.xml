<?xml version="1.0" encoding="UTF-8"?>
<replay format="1" level="1" seed="0" result="won" frame="7">
  <keys>right*2 up left up right*2</keys>
</replay>
