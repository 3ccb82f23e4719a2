<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- One line an event: control characters, in a stack trace too, become spaces. -->
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0} %replace(%msg %ex{8}){'\p{Cntrl}+', ' '}%nopex%n</pattern>
    </encoder>
  </appender>
  <logger name="petri" level="INFO"/>
  <!-- Petri reports these libraries' failures itself, in fewer words. -->
  <logger name="io.javalin" level="OFF"/>
  <logger name="org.sqlite" level="OFF"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
