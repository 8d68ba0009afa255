<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotcart</groupId>
    <artifactId>hotcart-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotcart-hitpoints</artifactId>
  <description>Hit points as the player's life</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-physics-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
