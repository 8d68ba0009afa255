<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hotcart</groupId>
    <artifactId>hotcart-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotcart-desktop</artifactId>
  <description>The window, input devices and sound output, on jMonkeyEngine</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotcart</groupId>
      <artifactId>hotcart-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
      <!-- For AWT canvases, OpenCL and an optional allocator, none of which the window uses. -->
      <exclusions>
        <exclusion>
          <groupId>org.lwjglx</groupId>
          <artifactId>lwjgl3-awt</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>lwjgl-jawt</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>lwjgl-jemalloc</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>lwjgl-opencl</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- jMonkeyEngine brings the natives of every other desktop. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-windows-arm64</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-windows-arm64</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-openal</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-windows-arm64</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-windows-arm64</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
